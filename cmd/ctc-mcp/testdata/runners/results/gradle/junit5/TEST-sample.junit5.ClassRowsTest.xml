<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="sample.junit5.ClassRowsTest" tests="4" skipped="0" failures="1" errors="0" timestamp="2026-12-30T03:42:44.670Z" time="0.316">
  <properties/>
  <testcase name="isEven()" classname="sample.junit5.ClassRowsTest" time="0.051">
    <failure message="org.opentest4j.AssertionFailedError: expected: &lt;true&gt; but was: &lt;false&gt;" type="org.opentest4j.AssertionFailedError">org.opentest4j.AssertionFailedError: expected: &lt;true&gt; but was: &lt;false&gt;
	at org.junit.jupiter.api.AssertionFailureBuilder.build(AssertionFailureBuilder.java:151)
	at org.junit.jupiter.api.AssertionFailureBuilder.buildAndThrow(AssertionFailureBuilder.java:132)
	at org.junit.jupiter.api.AssertTrue.failNotTrue(AssertTrue.java:63)
	at org.junit.jupiter.api.AssertTrue.assertTrue(AssertTrue.java:36)
	at org.junit.jupiter.api.AssertTrue.assertTrue(AssertTrue.java:31)
	at org.junit.jupiter.api.Assertions.assertTrue(Assertions.java:183)
	at sample.junit5.ClassRowsTest.isEven(ClassRowsTest.java:20)
	at java.base/java.lang.reflect.Method.invoke(Method.java:569)
	at java.base/java.util.ArrayList.forEach(ArrayList.java:1511)
	at java.base/java.util.Optional.ifPresent(Optional.java:178)
</failure>
  </testcase>
  <testcase name="isPositive()" classname="sample.junit5.ClassRowsTest" time="0.0"/>
  <testcase name="isEven()" classname="sample.junit5.ClassRowsTest" time="0.001"/>
  <testcase name="isPositive()" classname="sample.junit5.ClassRowsTest" time="0.01"/>
  <system-out><![CDATA[]]></system-out>
  <system-err><![CDATA[]]></system-err>
</testsuite>
