<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="sample.junit4.MemoryStoreTest" tests="2" skipped="0" failures="1" errors="0" timestamp="2026-12-30T03:42:39.971Z" time="0.018">
  <properties/>
  <testcase name="holdsOne" classname="sample.junit4.MemoryStoreTest" time="0.003"/>
  <testcase name="holdsTen" classname="sample.junit4.MemoryStoreTest" time="0.004">
    <failure message="java.lang.AssertionError" type="java.lang.AssertionError">java.lang.AssertionError
	at org.junit.Assert.fail(Assert.java:87)
	at org.junit.Assert.assertTrue(Assert.java:42)
	at org.junit.Assert.assertTrue(Assert.java:53)
	at sample.junit4.StoreContract.holdsTen(StoreContract.java:14)
	at java.base/jdk.internal.reflect.NativeMethodAccessorImpl.invoke0(Native Method)
	at java.base/jdk.internal.reflect.NativeMethodAccessorImpl.invoke(NativeMethodAccessorImpl.java:77)
	at java.base/jdk.internal.reflect.DelegatingMethodAccessorImpl.invoke(DelegatingMethodAccessorImpl.java:43)
	at java.base/java.lang.reflect.Method.invoke(Method.java:569)
	at org.junit.runners.model.FrameworkMethod$1.runReflectiveCall(FrameworkMethod.java:59)
	at org.junit.internal.runners.model.ReflectiveCallable.run(ReflectiveCallable.java:12)
</failure>
  </testcase>
  <system-out><![CDATA[]]></system-out>
  <system-err><![CDATA[]]></system-err>
</testsuite>
