<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="sample.kotlin4.ThemedTest" tests="4" skipped="0" failures="1" errors="0" timestamp="2026-12-30T03:45:24.594Z" time="0.083">
  <properties/>
  <testcase name="has a name of four letters[LIGHT]" classname="sample.kotlin4.ThemedTest" time="0.063">
    <failure message="java.lang.AssertionError: expected:&lt;4&gt; but was:&lt;5&gt;" type="java.lang.AssertionError">java.lang.AssertionError: expected:&lt;4&gt; but was:&lt;5&gt;
	at org.junit.Assert.fail(Assert.java:89)
	at org.junit.Assert.failNotEquals(Assert.java:835)
	at org.junit.Assert.assertEquals(Assert.java:120)
	at kotlin.test.junit.JUnitAsserter.assertEquals(JUnitSupport.kt:32)
	at kotlin.test.AssertionsKt__AssertionsKt.assertEquals(Assertions.kt:63)
	at kotlin.test.AssertionsKt.assertEquals(Unknown Source)
	at kotlin.test.AssertionsKt__AssertionsKt.assertEquals$default(Assertions.kt:62)
	at kotlin.test.AssertionsKt.assertEquals$default(Unknown Source)
	at sample.kotlin4.ThemedTest.has a name of four letters(Several.kt:30)
	at java.base/jdk.internal.reflect.NativeMethodAccessorImpl.invoke0(Native Method)
</failure>
  </testcase>
  <testcase name="has a name of four letters[DARK]" classname="sample.kotlin4.ThemedTest" time="0.011"/>
  <testcase name="has a name[LIGHT]" classname="sample.kotlin4.ThemedTest" time="0.006"/>
  <testcase name="has a name[DARK]" classname="sample.kotlin4.ThemedTest" time="0.001"/>
  <system-out><![CDATA[]]></system-out>
  <system-err><![CDATA[]]></system-err>
</testsuite>
