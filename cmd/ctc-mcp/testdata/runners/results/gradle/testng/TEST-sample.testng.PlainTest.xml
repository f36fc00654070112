<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="sample.testng.PlainTest" tests="4" skipped="0" failures="2" errors="0" timestamp="2026-12-30T03:34:20.179Z" time="0.073">
  <properties/>
  <testcase name="adds" classname="sample.testng.PlainTest" time="0.007"/>
  <testcase name="addsWrongly" classname="sample.testng.PlainTest" time="0.022">
    <failure message="java.lang.AssertionError: expected [3] but found [2]" type="java.lang.AssertionError">java.lang.AssertionError: expected [3] but found [2]
	at org.testng.Assert.fail(Assert.java:111)
	at org.testng.Assert.failNotEquals(Assert.java:1590)
	at org.testng.Assert.assertEqualsImpl(Assert.java:150)
	at org.testng.Assert.assertEquals(Assert.java:132)
	at org.testng.Assert.assertEquals(Assert.java:1431)
	at org.testng.Assert.assertEquals(Assert.java:1395)
	at org.testng.Assert.assertEquals(Assert.java:1441)
	at sample.testng.PlainTest.addsWrongly(PlainTest.java:16)
</failure>
  </testcase>
  <testcase name="isEven[0](1)" classname="sample.testng.PlainTest" time="0.005">
    <failure message="java.lang.AssertionError: expected [true] but found [false]" type="java.lang.AssertionError">java.lang.AssertionError: expected [true] but found [false]
	at org.testng.Assert.fail(Assert.java:111)
	at org.testng.Assert.failNotEquals(Assert.java:1590)
	at org.testng.Assert.assertTrue(Assert.java:57)
	at org.testng.Assert.assertTrue(Assert.java:67)
	at sample.testng.PlainTest.isEven(PlainTest.java:23)
</failure>
  </testcase>
  <testcase name="isEven[1](2)" classname="sample.testng.PlainTest" time="0.0"/>
  <system-out><![CDATA[]]></system-out>
  <system-err><![CDATA[]]></system-err>
</testsuite>
