<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="sample.junit4.RowsTest" tests="9" skipped="1" failures="1" errors="0" timestamp="2026-12-30T03:42:40.374Z" time="0.01">
  <properties/>
  <testcase name="fitsAndIsFilled[0: a [b] (c)]" classname="sample.junit4.RowsTest" time="0.001"/>
  <testcase name="fits[0: a [b] (c)]" classname="sample.junit4.RowsTest" time="0.0"/>
  <testcase name="skipsTheEmpty[0: a [b] (c)]" classname="sample.junit4.RowsTest" time="0.0"/>
  <testcase name="fitsAndIsFilled[1: 1.5]" classname="sample.junit4.RowsTest" time="0.0"/>
  <testcase name="fits[1: 1.5]" classname="sample.junit4.RowsTest" time="0.0"/>
  <testcase name="skipsTheEmpty[1: 1.5]" classname="sample.junit4.RowsTest" time="0.0"/>
  <testcase name="fitsAndIsFilled[2: ]" classname="sample.junit4.RowsTest" time="0.001">
    <failure message="java.lang.AssertionError" type="java.lang.AssertionError">java.lang.AssertionError
	at org.junit.Assert.fail(Assert.java:87)
	at org.junit.Assert.assertTrue(Assert.java:42)
	at org.junit.Assert.assertTrue(Assert.java:53)
	at sample.junit4.RowsTest.fitsAndIsFilled(RowsTest.java:21)
	at java.base/jdk.internal.reflect.NativeMethodAccessorImpl.invoke0(Native Method)
	at java.base/jdk.internal.reflect.NativeMethodAccessorImpl.invoke(NativeMethodAccessorImpl.java:77)
	at java.base/jdk.internal.reflect.DelegatingMethodAccessorImpl.invoke(DelegatingMethodAccessorImpl.java:43)
	at java.base/java.lang.reflect.Method.invoke(Method.java:569)
	at org.junit.runners.model.FrameworkMethod$1.runReflectiveCall(FrameworkMethod.java:59)
	at org.junit.internal.runners.model.ReflectiveCallable.run(ReflectiveCallable.java:12)
</failure>
  </testcase>
  <testcase name="fits[2: ]" classname="sample.junit4.RowsTest" time="0.0"/>
  <testcase name="skipsTheEmpty[2: ]" classname="sample.junit4.RowsTest" time="0.0">
    <skipped message="org.junit.AssumptionViolatedException: got: &lt;false&gt;, expected: is &lt;true&gt;" type="org.junit.AssumptionViolatedException">org.junit.AssumptionViolatedException: got: &lt;false&gt;, expected: is &lt;true&gt;
	at org.junit.Assume.assumeThat(Assume.java:106)
	at org.junit.Assume.assumeTrue(Assume.java:50)
	at sample.junit4.RowsTest.skipsTheEmpty(RowsTest.java:24)
	at java.base/jdk.internal.reflect.NativeMethodAccessorImpl.invoke0(Native Method)
	at java.base/jdk.internal.reflect.NativeMethodAccessorImpl.invoke(NativeMethodAccessorImpl.java:77)
	at java.base/jdk.internal.reflect.DelegatingMethodAccessorImpl.invoke(DelegatingMethodAccessorImpl.java:43)
	at java.base/java.lang.reflect.Method.invoke(Method.java:569)
	at org.junit.runners.model.FrameworkMethod$1.runReflectiveCall(FrameworkMethod.java:59)
	at org.junit.internal.runners.model.ReflectiveCallable.run(ReflectiveCallable.java:12)
	at org.junit.runners.model.FrameworkMethod.invokeExplosively(FrameworkMethod.java:56)
</skipped>
  </testcase>
  <system-out><![CDATA[]]></system-out>
  <system-err><![CDATA[]]></system-err>
</testsuite>
