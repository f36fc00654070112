<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="sample.junit4.InjectedTest" tests="6" skipped="0" failures="2" errors="0" timestamp="2026-12-30T03:32:40.913Z" time="0.049">
  <properties/>
  <testcase name="counts[number=1]" classname="sample.junit4.InjectedTest" time="0.016"/>
  <testcase name="counts[number=2]" classname="sample.junit4.InjectedTest" time="0.001"/>
  <testcase name="countsWhenOn[on=false]" classname="sample.junit4.InjectedTest" time="0.004">
    <failure message="java.lang.AssertionError" type="java.lang.AssertionError">java.lang.AssertionError
	at org.junit.Assert.fail(Assert.java:87)
	at org.junit.Assert.assertTrue(Assert.java:42)
	at org.junit.Assert.assertTrue(Assert.java:53)
	at sample.junit4.InjectedTest.countsWhenOn(InjectedTest.java:17)
</failure>
  </testcase>
  <testcase name="countsWhenOn[on=true]" classname="sample.junit4.InjectedTest" time="0.006"/>
  <testcase name="isAdult[a minor]" classname="sample.junit4.InjectedTest" time="0.012">
    <failure message="java.lang.AssertionError" type="java.lang.AssertionError">java.lang.AssertionError
	at org.junit.Assert.fail(Assert.java:87)
	at org.junit.Assert.assertTrue(Assert.java:42)
	at org.junit.Assert.assertTrue(Assert.java:53)
	at sample.junit4.InjectedTest.isAdult(InjectedTest.java:23)
</failure>
  </testcase>
  <testcase name="isAdult[{age: 22}]" classname="sample.junit4.InjectedTest" time="0.001"/>
  <system-out><![CDATA[]]></system-out>
  <system-err><![CDATA[]]></system-err>
</testsuite>
