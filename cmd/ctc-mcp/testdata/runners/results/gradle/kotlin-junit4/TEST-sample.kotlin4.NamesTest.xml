<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="sample.kotlin4.NamesTest" tests="9" skipped="0" failures="4" errors="0" timestamp="2026-12-30T03:34:00.674Z" time="0.047">
  <properties/>
  <testcase name="isNotWritten" classname="sample.kotlin4.NamesTest" time="0.001">
    <failure message="kotlin.NotImplementedError: An operation is not implemented." type="kotlin.NotImplementedError">kotlin.NotImplementedError: An operation is not implemented.
	at sample.kotlin4.NamesTest.isNotWritten(NamesTest.kt:32)
</failure>
  </testcase>
  <testcase name="café - größer, #1" classname="sample.kotlin4.NamesTest" time="0.001"/>
  <testcase name="2 * 3 is six" classname="sample.kotlin4.NamesTest" time="0.0"/>
  <testcase name="sends a message" classname="sample.kotlin4.NamesTest" time="0.0"/>
  <testcase name="isInternal$kotlin_junit4_test" classname="sample.kotlin4.NamesTest" time="0.001">
    <failure message="java.lang.AssertionError: expected:&lt;3&gt; but was:&lt;2&gt;" type="java.lang.AssertionError">java.lang.AssertionError: expected:&lt;3&gt; but was:&lt;2&gt;
	at org.junit.Assert.fail(Assert.java:89)
	at org.junit.Assert.failNotEquals(Assert.java:835)
	at org.junit.Assert.assertEquals(Assert.java:647)
	at org.junit.Assert.assertEquals(Assert.java:633)
	at sample.kotlin4.NamesTest.isInternal$kotlin_junit4_test(NamesTest.kt:29)
</failure>
  </testcase>
  <testcase name="doesn't say &quot;hello&quot;" classname="sample.kotlin4.NamesTest" time="0.016"/>
  <testcase name="costs $HOME &amp; 100%" classname="sample.kotlin4.NamesTest" time="0.0"/>
  <testcase name="sends a message twice" classname="sample.kotlin4.NamesTest" time="0.027">
    <failure message="java.lang.AssertionError: expected:&lt;3&gt; but was:&lt;2&gt;" type="java.lang.AssertionError">java.lang.AssertionError: expected:&lt;3&gt; but was:&lt;2&gt;
	at org.junit.Assert.fail(Assert.java:89)
	at org.junit.Assert.failNotEquals(Assert.java:835)
	at org.junit.Assert.assertEquals(Assert.java:647)
	at org.junit.Assert.assertEquals(Assert.java:633)
	at sample.kotlin4.NamesTest.sends a message twice(NamesTest.kt:11)
</failure>
  </testcase>
  <testcase name="sends a message (offline) {1, 2}" classname="sample.kotlin4.NamesTest" time="0.001">
    <failure message="java.lang.AssertionError: expected:&lt;3&gt; but was:&lt;2&gt;" type="java.lang.AssertionError">java.lang.AssertionError: expected:&lt;3&gt; but was:&lt;2&gt;
	at org.junit.Assert.fail(Assert.java:89)
	at org.junit.Assert.failNotEquals(Assert.java:835)
	at org.junit.Assert.assertEquals(Assert.java:647)
	at org.junit.Assert.assertEquals(Assert.java:633)
	at sample.kotlin4.NamesTest.sends a message (offline) {1, 2}(NamesTest.kt:23)
</failure>
  </testcase>
  <system-out><![CDATA[]]></system-out>
  <system-err><![CDATA[]]></system-err>
</testsuite>
