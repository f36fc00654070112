<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="sample.junit4.BrokenTearDownTest" tests="2" skipped="0" failures="1" errors="0" timestamp="2026-12-30T03:42:38.923Z" time="0.043">
  <properties/>
  <testcase name="reads" classname="sample.junit4.BrokenTearDownTest" time="0.0"/>
  <testcase name="classMethod" classname="sample.junit4.BrokenTearDownTest" time="0.0">
    <failure message="java.lang.IllegalStateException: still open" type="java.lang.IllegalStateException">java.lang.IllegalStateException: still open
	at sample.junit4.BrokenTearDownTest.disconnect(BrokenTearDownTest.java:9)
	at java.base/jdk.internal.reflect.NativeMethodAccessorImpl.invoke0(Native Method)
	at java.base/jdk.internal.reflect.NativeMethodAccessorImpl.invoke(NativeMethodAccessorImpl.java:77)
	at java.base/jdk.internal.reflect.DelegatingMethodAccessorImpl.invoke(DelegatingMethodAccessorImpl.java:43)
	at java.base/java.lang.reflect.Method.invoke(Method.java:569)
	at org.junit.runners.model.FrameworkMethod$1.runReflectiveCall(FrameworkMethod.java:59)
	at org.junit.internal.runners.model.ReflectiveCallable.run(ReflectiveCallable.java:12)
	at org.junit.runners.model.FrameworkMethod.invokeExplosively(FrameworkMethod.java:56)
	at org.junit.internal.runners.statements.RunAfters.invokeMethod(RunAfters.java:46)
	at org.junit.internal.runners.statements.RunAfters.evaluate(RunAfters.java:33)
</failure>
  </testcase>
  <system-out><![CDATA[]]></system-out>
  <system-err><![CDATA[]]></system-err>
</testsuite>
