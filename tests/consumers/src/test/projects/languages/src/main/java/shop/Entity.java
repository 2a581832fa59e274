package shop;

public @interface Entity {}
