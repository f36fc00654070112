<?xml version="1.0" encoding="UTF-8"?>
<testsuite xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="https://maven.apache.org/surefire/maven-surefire-plugin/xsd/surefire-test-report.xsd" version="3.0.2" name="sample.junit4.PlainTest" time="0.115" tests="12" errors="2" skipped="2" failures="3" flakes="0">
  <properties/>
  <testcase name="assumesTooMuch" classname="sample.junit4.PlainTest" time="0.0">
    <skipped message="got: &lt;false&gt;, expected: is &lt;true&gt;"/>
  </testcase>
  <testcase name="failsWithNoMarker" classname="sample.junit4.PlainTest" time="0.001">
    <failure message="expected:&lt;3&gt; but was:&lt;2&gt;" type="java.lang.AssertionError"><![CDATA[java.lang.AssertionError: expected:<3> but was:<2>
	at org.junit.Assert.fail(Assert.java:89)
	at org.junit.Assert.failNotEquals(Assert.java:835)
	at org.junit.Assert.assertEquals(Assert.java:647)
	at org.junit.Assert.assertEquals(Assert.java:633)
	at sample.junit4.PlainTest.failsWithNoMarker(PlainTest.java:46)
]]></failure>
  </testcase>
  <testcase name="logsIn" classname="sample.junit4.PlainTest" time="0.005">
    <failure message="expected:&lt;3&gt; but was:&lt;2&gt;" type="java.lang.AssertionError"><![CDATA[java.lang.AssertionError: expected:<3> but was:<2>
	at org.junit.Assert.fail(Assert.java:89)
	at org.junit.Assert.failNotEquals(Assert.java:835)
	at org.junit.Assert.assertEquals(Assert.java:647)
	at org.junit.Assert.assertEquals(Assert.java:633)
	at sample.junit4.PlainTest.logsIn(PlainTest.java:44)
]]></failure>
  </testcase>
  <testcase name="logsin" classname="sample.junit4.PlainTest" time="0.0"/>
  <testcase name="adds" classname="sample.junit4.PlainTest" time="0.0"/>
  <testcase name="addsWrongly" classname="sample.junit4.PlainTest" time="0.0">
    <failure message="expected:&lt;3&gt; but was:&lt;2&gt;" type="java.lang.AssertionError"><![CDATA[java.lang.AssertionError: expected:<3> but was:<2>
	at org.junit.Assert.fail(Assert.java:89)
	at org.junit.Assert.failNotEquals(Assert.java:835)
	at org.junit.Assert.assertEquals(Assert.java:647)
	at org.junit.Assert.assertEquals(Assert.java:633)
	at sample.junit4.PlainTest.addsWrongly(PlainTest.java:14)
]]></failure>
  </testcase>
  <testcase name="throwsAnError" classname="sample.junit4.PlainTest" time="0.0">
    <error message="&lt;broken&gt; &amp; &quot;quoted&quot;" type="java.lang.IllegalStateException"><![CDATA[java.lang.IllegalStateException: <broken> & "quoted"
	at sample.junit4.PlainTest.throwsAnError(PlainTest.java:17)
]]></error>
  </testcase>
  <testcase name="costs$5" classname="sample.junit4.PlainTest" time="0.0"/>
  <testcase name="isIgnored" classname="sample.junit4.PlainTest" time="0.0">
    <skipped message="not yet"/>
  </testcase>
  <testcase name="takesTooLong" classname="sample.junit4.PlainTest" time="0.075">
    <error message="test timed out after 50 milliseconds" type="org.junit.runners.model.TestTimedOutException"><![CDATA[org.junit.runners.model.TestTimedOutException: test timed out after 50 milliseconds
	at java.base@17.0.15/java.lang.Thread.sleep(Native Method)
	at app//sample.junit4.PlainTest.takesTooLong(PlainTest.java:23)
]]></error>
  </testcase>
  <testcase name="rejectsLetters" classname="sample.junit4.PlainTest" time="0.017"/>
  <testcase name="isEmpty" classname="sample.junit4.PlainTest" time="0.0"/>
</testsuite>