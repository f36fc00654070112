<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="sample.junit4.ParamsTest" tests="4" skipped="0" failures="1" errors="0" timestamp="2026-12-30T03:42:40.184Z" time="0.018">
  <properties/>
  <testcase name="risesAgain(1, 2) [0]" classname="sample.junit4.ParamsTest" time="0.0"/>
  <testcase name="risesAgain(4, 3) [1]" classname="sample.junit4.ParamsTest" time="0.001">
    <failure message="java.lang.AssertionError" type="java.lang.AssertionError">java.lang.AssertionError
	at org.junit.Assert.fail(Assert.java:87)
	at org.junit.Assert.assertTrue(Assert.java:42)
	at org.junit.Assert.assertTrue(Assert.java:53)
	at sample.junit4.ParamsTest.risesAgain(ParamsTest.java:16)
	at java.base/jdk.internal.reflect.NativeMethodAccessorImpl.invoke0(Native Method)
	at java.base/jdk.internal.reflect.NativeMethodAccessorImpl.invoke(NativeMethodAccessorImpl.java:77)
	at java.base/jdk.internal.reflect.DelegatingMethodAccessorImpl.invoke(DelegatingMethodAccessorImpl.java:43)
	at java.base/java.lang.reflect.Method.invoke(Method.java:569)
	at org.junit.runners.model.FrameworkMethod$1.runReflectiveCall(FrameworkMethod.java:59)
	at org.junit.internal.runners.model.ReflectiveCallable.run(ReflectiveCallable.java:12)
</failure>
  </testcase>
  <testcase name="rises(1, 2) [0]" classname="sample.junit4.ParamsTest" time="0.0"/>
  <testcase name="rises(3, 4) [1]" classname="sample.junit4.ParamsTest" time="0.0"/>
  <system-out><![CDATA[]]></system-out>
  <system-err><![CDATA[]]></system-err>
</testsuite>
