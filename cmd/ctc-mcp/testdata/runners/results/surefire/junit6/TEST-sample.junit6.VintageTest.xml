<?xml version="1.0" encoding="UTF-8"?>
<testsuite xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="https://maven.apache.org/surefire/maven-surefire-plugin/xsd/surefire-test-report.xsd" version="3.0.2" name="sample.junit6.VintageTest" time="0.096" tests="4" errors="0" skipped="0" failures="1" flakes="0">
  <properties/>
  <testcase name="isPositive[0]" classname="sample.junit6.VintageTest" time="0.018"/>
  <testcase name="isPositiveAndOdd[0]" classname="sample.junit6.VintageTest" time="0.001"/>
  <testcase name="isPositive[1]" classname="sample.junit6.VintageTest" time="0.006"/>
  <testcase name="isPositiveAndOdd[1]" classname="sample.junit6.VintageTest" time="0.002">
    <failure type="java.lang.AssertionError"><![CDATA[java.lang.AssertionError
	at org.junit.Assert.fail(Assert.java:87)
	at org.junit.Assert.assertTrue(Assert.java:42)
	at org.junit.Assert.assertTrue(Assert.java:53)
	at sample.junit6.VintageTest.isPositiveAndOdd(VintageTest.java:20)
]]></failure>
  </testcase>
</testsuite>