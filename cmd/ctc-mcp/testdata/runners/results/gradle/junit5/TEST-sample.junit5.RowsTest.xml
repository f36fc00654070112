<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="sample.junit5.RowsTest" tests="6" skipped="0" failures="1" errors="0" timestamp="2026-12-30T03:42:45.509Z" time="0.236">
  <properties/>
  <testcase name="[1] text=a" classname="sample.junit5.RowsTest" time="0.027"/>
  <testcase name="[2] text=b c" classname="sample.junit5.RowsTest" time="0.015"/>
  <testcase name="1 is positive" classname="sample.junit5.RowsTest" time="0.012"/>
  <testcase name="2 is positive" classname="sample.junit5.RowsTest" time="0.001"/>
  <testcase name="1 is below 2" classname="sample.junit5.RowsTest" time="0.043"/>
  <testcase name="4 is below 3" classname="sample.junit5.RowsTest" time="0.011">
    <failure message="org.opentest4j.AssertionFailedError: expected: &lt;true&gt; but was: &lt;false&gt;" type="org.opentest4j.AssertionFailedError">org.opentest4j.AssertionFailedError: expected: &lt;true&gt; but was: &lt;false&gt;
	at org.junit.jupiter.api.AssertionFailureBuilder.build(AssertionFailureBuilder.java:151)
	at org.junit.jupiter.api.AssertionFailureBuilder.buildAndThrow(AssertionFailureBuilder.java:132)
	at org.junit.jupiter.api.AssertTrue.failNotTrue(AssertTrue.java:63)
	at org.junit.jupiter.api.AssertTrue.assertTrue(AssertTrue.java:36)
	at org.junit.jupiter.api.AssertTrue.assertTrue(AssertTrue.java:31)
	at org.junit.jupiter.api.Assertions.assertTrue(Assertions.java:183)
	at sample.junit5.RowsTest.rises(RowsTest.java:18)
	at java.base/java.lang.reflect.Method.invoke(Method.java:569)
	at java.base/java.util.Optional.ifPresent(Optional.java:178)
	at java.base/java.util.stream.ForEachOps$ForEachOp$OfRef.accept(ForEachOps.java:183)
</failure>
  </testcase>
  <system-out><![CDATA[]]></system-out>
  <system-err><![CDATA[]]></system-err>
</testsuite>
