<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="sample.junit4.OldStyleTest" tests="2" skipped="0" failures="1" errors="0" timestamp="2026-12-30T03:42:40.062Z" time="0.039">
  <properties/>
  <testcase name="testAdds" classname="sample.junit4.OldStyleTest" time="0.008"/>
  <testcase name="testAddsWrongly" classname="sample.junit4.OldStyleTest" time="0.015">
    <failure message="junit.framework.AssertionFailedError: expected:&lt;3&gt; but was:&lt;2&gt;" type="junit.framework.AssertionFailedError">junit.framework.AssertionFailedError: expected:&lt;3&gt; but was:&lt;2&gt;
	at junit.framework.Assert.fail(Assert.java:57)
	at junit.framework.Assert.failNotEquals(Assert.java:329)
	at junit.framework.Assert.assertEquals(Assert.java:78)
	at junit.framework.Assert.assertEquals(Assert.java:234)
	at junit.framework.Assert.assertEquals(Assert.java:241)
	at junit.framework.TestCase.assertEquals(TestCase.java:384)
	at sample.junit4.OldStyleTest.testAddsWrongly(OldStyleTest.java:10)
	at java.base/jdk.internal.reflect.NativeMethodAccessorImpl.invoke0(Native Method)
	at java.base/jdk.internal.reflect.NativeMethodAccessorImpl.invoke(NativeMethodAccessorImpl.java:77)
	at java.base/jdk.internal.reflect.DelegatingMethodAccessorImpl.invoke(DelegatingMethodAccessorImpl.java:43)
</failure>
  </testcase>
  <system-out><![CDATA[]]></system-out>
  <system-err><![CDATA[]]></system-err>
</testsuite>
