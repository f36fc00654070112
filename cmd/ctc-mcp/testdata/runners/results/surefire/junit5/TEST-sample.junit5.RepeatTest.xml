<?xml version="1.0" encoding="UTF-8"?>
<testsuite xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="https://maven.apache.org/surefire/maven-surefire-plugin/xsd/surefire-test-report.xsd" version="3.0.2" name="sample.junit5.RepeatTest" time="0.137" tests="5" errors="0" skipped="0" failures="1" flakes="0">
  <properties/>
  <testcase name="holds(RepetitionInfo)[1]" classname="sample.junit5.RepeatTest" time="0.003"/>
  <testcase name="holds(RepetitionInfo)[2]" classname="sample.junit5.RepeatTest" time="0.001"/>
  <testcase name="warmsUp(RepetitionInfo)[1]" classname="sample.junit5.RepeatTest" time="0.029">
    <failure message="expected: &lt;true&gt; but was: &lt;false&gt;" type="org.opentest4j.AssertionFailedError"><![CDATA[org.opentest4j.AssertionFailedError: expected: <true> but was: <false>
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
]]></failure>
  </testcase>
  <testcase name="warmsUp(RepetitionInfo)[2]" classname="sample.junit5.RepeatTest" time="0.02"/>
  <testcase name="warmsUp(RepetitionInfo)[3]" classname="sample.junit5.RepeatTest" time="0.007"/>
</testsuite>