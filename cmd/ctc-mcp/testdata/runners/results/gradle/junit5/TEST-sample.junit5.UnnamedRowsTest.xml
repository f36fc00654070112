<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="sample.junit5.UnnamedRowsTest" tests="4" skipped="0" failures="1" errors="0" timestamp="2026-12-30T03:42:45.747Z" time="0.116">
  <properties/>
  <testcase name="[1] number=1" classname="sample.junit5.UnnamedRowsTest" time="0.013"/>
  <testcase name="[2] number=2" classname="sample.junit5.UnnamedRowsTest" time="0.001"/>
  <testcase name="[1] number=1" classname="sample.junit5.UnnamedRowsTest" time="0.005"/>
  <testcase name="[2] number=2" classname="sample.junit5.UnnamedRowsTest" time="0.028">
    <failure message="org.opentest4j.AssertionFailedError: expected: &lt;true&gt; but was: &lt;false&gt;" type="org.opentest4j.AssertionFailedError">org.opentest4j.AssertionFailedError: expected: &lt;true&gt; but was: &lt;false&gt;
	at org.junit.jupiter.api.AssertionFailureBuilder.build(AssertionFailureBuilder.java:151)
	at org.junit.jupiter.api.AssertionFailureBuilder.buildAndThrow(AssertionFailureBuilder.java:132)
	at org.junit.jupiter.api.AssertTrue.failNotTrue(AssertTrue.java:63)
	at org.junit.jupiter.api.AssertTrue.assertTrue(AssertTrue.java:36)
	at org.junit.jupiter.api.AssertTrue.assertTrue(AssertTrue.java:31)
	at org.junit.jupiter.api.Assertions.assertTrue(Assertions.java:183)
	at sample.junit5.UnnamedRowsTest.isOdd(UnnamedRowsTest.java:18)
	at java.base/java.lang.reflect.Method.invoke(Method.java:569)
	at java.base/java.util.Optional.ifPresent(Optional.java:178)
	at java.base/java.util.stream.ForEachOps$ForEachOp$OfRef.accept(ForEachOps.java:183)
</failure>
  </testcase>
  <system-out><![CDATA[]]></system-out>
  <system-err><![CDATA[]]></system-err>
</testsuite>
