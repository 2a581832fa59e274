package com.acme.steps;

public interface Step {}
