package com.acme.steps;

@Order(5)
final class Own implements Step {}
