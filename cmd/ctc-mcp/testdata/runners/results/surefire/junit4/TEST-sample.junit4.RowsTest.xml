<?xml version="1.0" encoding="UTF-8"?>
<testsuite xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="https://maven.apache.org/surefire/maven-surefire-plugin/xsd/surefire-test-report.xsd" version="3.0.2" name="sample.junit4.RowsTest" time="0.016" tests="9" errors="0" skipped="1" failures="1" flakes="0">
  <properties/>
  <testcase name="fitsAndIsFilled[0: a [b] (c)]" classname="sample.junit4.RowsTest" time="0.008"/>
  <testcase name="fits[0: a [b] (c)]" classname="sample.junit4.RowsTest" time="0.0"/>
  <testcase name="skipsTheEmpty[0: a [b] (c)]" classname="sample.junit4.RowsTest" time="0.0"/>
  <testcase name="fitsAndIsFilled[1: 1.5]" classname="sample.junit4.RowsTest" time="0.0"/>
  <testcase name="fits[1: 1.5]" classname="sample.junit4.RowsTest" time="0.0"/>
  <testcase name="skipsTheEmpty[1: 1.5]" classname="sample.junit4.RowsTest" time="0.0"/>
  <testcase name="fitsAndIsFilled[2: ]" classname="sample.junit4.RowsTest" time="0.0">
    <failure type="java.lang.AssertionError"><![CDATA[java.lang.AssertionError
	at org.junit.Assert.fail(Assert.java:87)
	at org.junit.Assert.assertTrue(Assert.java:42)
	at org.junit.Assert.assertTrue(Assert.java:53)
	at sample.junit4.RowsTest.fitsAndIsFilled(RowsTest.java:21)
]]></failure>
  </testcase>
  <testcase name="fits[2: ]" classname="sample.junit4.RowsTest" time="0.0"/>
  <testcase name="skipsTheEmpty[2: ]" classname="sample.junit4.RowsTest" time="0.0">
    <skipped message="got: &lt;false&gt;, expected: is &lt;true&gt;"/>
  </testcase>
</testsuite>