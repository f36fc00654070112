<?xml version="1.0" encoding="UTF-8"?>
<testsuite xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="https://maven.apache.org/surefire/maven-surefire-plugin/xsd/surefire-test-report.xsd" version="3.0.2" name="sample.junit4.TheoryTest" time="0.038" tests="2" errors="0" skipped="0" failures="1" flakes="0">
  <properties/>
  <testcase name="isPositive" classname="sample.junit4.TheoryTest" time="0.001"/>
  <testcase name="isOdd" classname="sample.junit4.TheoryTest" time="0.002">
    <failure message="isOdd(&quot;2&quot; &lt;from numbers[1]&gt;)" type="org.junit.experimental.theories.internal.ParameterizedAssertionError"><![CDATA[org.junit.experimental.theories.internal.ParameterizedAssertionError: isOdd("2" <from numbers[1]>)
	at org.junit.experimental.theories.Theories$TheoryAnchor.reportParameterizedError(Theories.java:293)
Caused by: java.lang.AssertionError
	at org.junit.Assert.fail(Assert.java:87)
	at org.junit.Assert.assertTrue(Assert.java:42)
	at org.junit.Assert.assertTrue(Assert.java:53)
	at sample.junit4.TheoryTest.isOdd(TheoryTest.java:18)
	... 24 more
]]></failure>
  </testcase>
</testsuite>