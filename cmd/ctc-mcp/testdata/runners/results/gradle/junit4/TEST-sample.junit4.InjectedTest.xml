<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="sample.junit4.InjectedTest" tests="6" skipped="0" failures="2" errors="0" timestamp="2026-12-30T03:42:39.884Z" time="0.076">
  <properties/>
  <testcase name="counts[number=1]" classname="sample.junit4.InjectedTest" time="0.036"/>
  <testcase name="counts[number=2]" classname="sample.junit4.InjectedTest" time="0.004"/>
  <testcase name="countsWhenOn[on=false]" classname="sample.junit4.InjectedTest" time="0.008">
    <failure message="java.lang.AssertionError" type="java.lang.AssertionError">java.lang.AssertionError
	at org.junit.Assert.fail(Assert.java:87)
	at org.junit.Assert.assertTrue(Assert.java:42)
	at org.junit.Assert.assertTrue(Assert.java:53)
	at sample.junit4.InjectedTest.countsWhenOn(InjectedTest.java:17)
	at java.base/jdk.internal.reflect.NativeMethodAccessorImpl.invoke0(Native Method)
	at java.base/jdk.internal.reflect.NativeMethodAccessorImpl.invoke(NativeMethodAccessorImpl.java:77)
	at java.base/jdk.internal.reflect.DelegatingMethodAccessorImpl.invoke(DelegatingMethodAccessorImpl.java:43)
	at java.base/java.lang.reflect.Method.invoke(Method.java:569)
	at org.junit.runners.model.FrameworkMethod$1.runReflectiveCall(FrameworkMethod.java:59)
	at org.junit.internal.runners.model.ReflectiveCallable.run(ReflectiveCallable.java:12)
</failure>
  </testcase>
  <testcase name="countsWhenOn[on=true]" classname="sample.junit4.InjectedTest" time="0.005"/>
  <testcase name="isAdult[a minor]" classname="sample.junit4.InjectedTest" time="0.001">
    <failure message="java.lang.AssertionError" type="java.lang.AssertionError">java.lang.AssertionError
	at org.junit.Assert.fail(Assert.java:87)
	at org.junit.Assert.assertTrue(Assert.java:42)
	at org.junit.Assert.assertTrue(Assert.java:53)
	at sample.junit4.InjectedTest.isAdult(InjectedTest.java:23)
	at java.base/jdk.internal.reflect.NativeMethodAccessorImpl.invoke0(Native Method)
	at java.base/jdk.internal.reflect.NativeMethodAccessorImpl.invoke(NativeMethodAccessorImpl.java:77)
	at java.base/jdk.internal.reflect.DelegatingMethodAccessorImpl.invoke(DelegatingMethodAccessorImpl.java:43)
	at java.base/java.lang.reflect.Method.invoke(Method.java:569)
	at org.junit.runners.model.FrameworkMethod$1.runReflectiveCall(FrameworkMethod.java:59)
	at org.junit.internal.runners.model.ReflectiveCallable.run(ReflectiveCallable.java:12)
</failure>
  </testcase>
  <testcase name="isAdult[{age: 22}]" classname="sample.junit4.InjectedTest" time="0.001"/>
  <system-out><![CDATA[]]></system-out>
  <system-err><![CDATA[]]></system-err>
</testsuite>
