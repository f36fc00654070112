<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="sample.junit5.RepeatTest" tests="5" skipped="0" failures="1" errors="0" timestamp="2026-12-30T03:42:45.420Z" time="0.073">
  <properties/>
  <testcase name="round 1" classname="sample.junit5.RepeatTest" time="0.006"/>
  <testcase name="round 2" classname="sample.junit5.RepeatTest" time="0.005"/>
  <testcase name="repetition 1 of 3" classname="sample.junit5.RepeatTest" time="0.013">
    <failure message="org.opentest4j.AssertionFailedError: expected: &lt;true&gt; but was: &lt;false&gt;" type="org.opentest4j.AssertionFailedError">org.opentest4j.AssertionFailedError: expected: &lt;true&gt; but was: &lt;false&gt;
	at org.junit.jupiter.api.AssertionFailureBuilder.build(AssertionFailureBuilder.java:151)
	at org.junit.jupiter.api.AssertionFailureBuilder.buildAndThrow(AssertionFailureBuilder.java:132)
	at org.junit.jupiter.api.AssertTrue.failNotTrue(AssertTrue.java:63)
	at org.junit.jupiter.api.AssertTrue.assertTrue(AssertTrue.java:36)
	at org.junit.jupiter.api.AssertTrue.assertTrue(AssertTrue.java:31)
	at org.junit.jupiter.api.Assertions.assertTrue(Assertions.java:183)
	at sample.junit5.RepeatTest.warmsUp(RepeatTest.java:15)
	at java.base/java.lang.reflect.Method.invoke(Method.java:569)
	at java.base/java.util.Optional.ifPresent(Optional.java:178)
	at java.base/java.util.stream.ForEachOps$ForEachOp$OfRef.accept(ForEachOps.java:183)
</failure>
  </testcase>
  <testcase name="repetition 2 of 3" classname="sample.junit5.RepeatTest" time="0.0"/>
  <testcase name="repetition 3 of 3" classname="sample.junit5.RepeatTest" time="0.007"/>
  <system-out><![CDATA[]]></system-out>
  <system-err><![CDATA[]]></system-err>
</testsuite>
