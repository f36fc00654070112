package app.support;

public @interface TestCaseId {
    String[] value();
}
