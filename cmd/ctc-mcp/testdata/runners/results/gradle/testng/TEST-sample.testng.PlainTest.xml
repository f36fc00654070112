<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="sample.testng.PlainTest" tests="4" skipped="0" failures="2" errors="0" timestamp="2026-12-30T03:46:36.416Z" time="0.233">
  <properties/>
  <testcase name="adds" classname="sample.testng.PlainTest" time="0.04"/>
  <testcase name="addsWrongly" classname="sample.testng.PlainTest" time="0.035">
    <failure message="java.lang.AssertionError: expected [3] but found [2]" type="java.lang.AssertionError">java.lang.AssertionError: expected [3] but found [2]
	at org.testng.Assert.fail(Assert.java:111)
	at org.testng.Assert.failNotEquals(Assert.java:1590)
	at org.testng.Assert.assertEqualsImpl(Assert.java:150)
	at org.testng.Assert.assertEquals(Assert.java:132)
	at org.testng.Assert.assertEquals(Assert.java:1431)
	at org.testng.Assert.assertEquals(Assert.java:1395)
	at org.testng.Assert.assertEquals(Assert.java:1441)
	at sample.testng.PlainTest.addsWrongly(PlainTest.java:16)
	at java.base/jdk.internal.reflect.NativeMethodAccessorImpl.invoke0(Native Method)
	at java.base/jdk.internal.reflect.NativeMethodAccessorImpl.invoke(NativeMethodAccessorImpl.java:77)
</failure>
  </testcase>
  <testcase name="isEven[0](1)" classname="sample.testng.PlainTest" time="0.0">
    <failure message="java.lang.AssertionError: expected [true] but found [false]" type="java.lang.AssertionError">java.lang.AssertionError: expected [true] but found [false]
	at org.testng.Assert.fail(Assert.java:111)
	at org.testng.Assert.failNotEquals(Assert.java:1590)
	at org.testng.Assert.assertTrue(Assert.java:57)
	at org.testng.Assert.assertTrue(Assert.java:67)
	at sample.testng.PlainTest.isEven(PlainTest.java:23)
	at java.base/jdk.internal.reflect.NativeMethodAccessorImpl.invoke0(Native Method)
	at java.base/jdk.internal.reflect.NativeMethodAccessorImpl.invoke(NativeMethodAccessorImpl.java:77)
	at java.base/jdk.internal.reflect.DelegatingMethodAccessorImpl.invoke(DelegatingMethodAccessorImpl.java:43)
	at java.base/java.lang.reflect.Method.invoke(Method.java:569)
	at org.testng.internal.invokers.MethodInvocationHelper.invokeMethod(MethodInvocationHelper.java:141)
</failure>
  </testcase>
  <testcase name="isEven[1](2)" classname="sample.testng.PlainTest" time="0.0"/>
  <system-out><![CDATA[]]></system-out>
  <system-err><![CDATA[]]></system-err>
</testsuite>
