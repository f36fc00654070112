<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="sample.junit4.other.PlainTest" tests="1" skipped="0" failures="1" errors="0" timestamp="2026-12-30T03:32:41.222Z" time="0.001">
  <properties/>
  <testcase name="adds" classname="sample.junit4.other.PlainTest" time="0.001">
    <failure message="java.lang.AssertionError: expected:&lt;3&gt; but was:&lt;2&gt;" type="java.lang.AssertionError">java.lang.AssertionError: expected:&lt;3&gt; but was:&lt;2&gt;
	at org.junit.Assert.fail(Assert.java:89)
	at org.junit.Assert.failNotEquals(Assert.java:835)
	at org.junit.Assert.assertEquals(Assert.java:647)
	at org.junit.Assert.assertEquals(Assert.java:633)
	at sample.junit4.other.PlainTest.adds(PlainTest.java:10)
</failure>
  </testcase>
  <system-out><![CDATA[]]></system-out>
  <system-err><![CDATA[]]></system-err>
</testsuite>
