<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="sample.junit6.VintageTest" tests="4" skipped="0" failures="1" errors="0" timestamp="2026-12-30T03:42:50.770Z" time="0.068">
  <properties/>
  <testcase name="isPositive[0]" classname="sample.junit6.VintageTest" time="0.003"/>
  <testcase name="isPositiveAndOdd[0]" classname="sample.junit6.VintageTest" time="0.0"/>
  <testcase name="isPositive[1]" classname="sample.junit6.VintageTest" time="0.003"/>
  <testcase name="isPositiveAndOdd[1]" classname="sample.junit6.VintageTest" time="0.021">
    <failure message="java.lang.AssertionError" type="java.lang.AssertionError">java.lang.AssertionError
	at org.junit.Assert.fail(Assert.java:87)
	at org.junit.Assert.assertTrue(Assert.java:42)
	at org.junit.Assert.assertTrue(Assert.java:53)
	at sample.junit6.VintageTest.isPositiveAndOdd(VintageTest.java:20)
</failure>
  </testcase>
  <system-out><![CDATA[]]></system-out>
  <system-err><![CDATA[]]></system-err>
</testsuite>
