<?xml version="1.0" encoding="UTF-8"?>
<testsuite xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="https://maven.apache.org/surefire/maven-surefire-plugin/xsd/surefire-test-report.xsd" version="3.0.2" name="sample.junit4.InjectedTest" time="0.554" tests="6" errors="0" skipped="0" failures="2" flakes="0">
  <properties/>
  <testcase name="counts[number=1]" classname="sample.junit4.InjectedTest" time="0.022"/>
  <testcase name="counts[number=2]" classname="sample.junit4.InjectedTest" time="0.001"/>
  <testcase name="countsWhenOn[on=false]" classname="sample.junit4.InjectedTest" time="0.003">
    <failure type="java.lang.AssertionError"><![CDATA[java.lang.AssertionError
	at org.junit.Assert.fail(Assert.java:87)
	at org.junit.Assert.assertTrue(Assert.java:42)
	at org.junit.Assert.assertTrue(Assert.java:53)
	at sample.junit4.InjectedTest.countsWhenOn(InjectedTest.java:17)
]]></failure>
  </testcase>
  <testcase name="countsWhenOn[on=true]" classname="sample.junit4.InjectedTest" time="0.001"/>
  <testcase name="isAdult[a minor]" classname="sample.junit4.InjectedTest" time="0.0">
    <failure type="java.lang.AssertionError"><![CDATA[java.lang.AssertionError
	at org.junit.Assert.fail(Assert.java:87)
	at org.junit.Assert.assertTrue(Assert.java:42)
	at org.junit.Assert.assertTrue(Assert.java:53)
	at sample.junit4.InjectedTest.isAdult(InjectedTest.java:23)
]]></failure>
  </testcase>
  <testcase name="isAdult[{age: 22}]" classname="sample.junit4.InjectedTest" time="0.002"/>
</testsuite>