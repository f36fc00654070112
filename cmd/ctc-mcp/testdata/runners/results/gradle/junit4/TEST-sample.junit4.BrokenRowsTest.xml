<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="sample.junit4.BrokenRowsTest" tests="1" skipped="0" failures="1" errors="0" timestamp="2026-12-30T03:42:38.886Z" time="0.008">
  <properties/>
  <testcase name="initializationError" classname="sample.junit4.BrokenRowsTest" time="0.008">
    <failure message="java.lang.IllegalStateException: no rows" type="java.lang.IllegalStateException">java.lang.IllegalStateException: no rows
	at sample.junit4.BrokenRowsTest.rows(BrokenRowsTest.java:14)
	at java.base/jdk.internal.reflect.NativeMethodAccessorImpl.invoke0(Native Method)
	at java.base/jdk.internal.reflect.NativeMethodAccessorImpl.invoke(NativeMethodAccessorImpl.java:77)
	at java.base/jdk.internal.reflect.DelegatingMethodAccessorImpl.invoke(DelegatingMethodAccessorImpl.java:43)
	at java.base/java.lang.reflect.Method.invoke(Method.java:569)
	at org.junit.runners.model.FrameworkMethod$1.runReflectiveCall(FrameworkMethod.java:59)
	at org.junit.internal.runners.model.ReflectiveCallable.run(ReflectiveCallable.java:12)
	at org.junit.runners.model.FrameworkMethod.invokeExplosively(FrameworkMethod.java:56)
	at org.junit.runners.Parameterized$RunnersFactory.allParameters(Parameterized.java:424)
	at org.junit.runners.Parameterized$RunnersFactory.&lt;init&gt;(Parameterized.java:375)
</failure>
  </testcase>
  <system-out><![CDATA[]]></system-out>
  <system-err><![CDATA[]]></system-err>
</testsuite>
