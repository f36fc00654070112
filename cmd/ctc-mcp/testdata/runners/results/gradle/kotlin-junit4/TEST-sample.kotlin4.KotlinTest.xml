<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="sample.kotlin4.KotlinTest" tests="3" skipped="1" failures="1" errors="0" timestamp="2026-12-30T03:45:22.290Z" time="0.1">
  <properties/>
  <testcase name="adds" classname="sample.kotlin4.KotlinTest" time="0.057"/>
  <testcase name="addsWrongly" classname="sample.kotlin4.KotlinTest" time="0.02">
    <failure message="java.lang.AssertionError: expected:&lt;3&gt; but was:&lt;2&gt;" type="java.lang.AssertionError">java.lang.AssertionError: expected:&lt;3&gt; but was:&lt;2&gt;
	at org.junit.Assert.fail(Assert.java:89)
	at org.junit.Assert.failNotEquals(Assert.java:835)
	at org.junit.Assert.assertEquals(Assert.java:120)
	at kotlin.test.junit.JUnitAsserter.assertEquals(JUnitSupport.kt:32)
	at kotlin.test.AssertionsKt__AssertionsKt.assertEquals(Assertions.kt:63)
	at kotlin.test.AssertionsKt.assertEquals(Unknown Source)
	at kotlin.test.AssertionsKt__AssertionsKt.assertEquals$default(Assertions.kt:62)
	at kotlin.test.AssertionsKt.assertEquals$default(Unknown Source)
	at sample.kotlin4.KotlinTest.addsWrongly(Several.kt:16)
	at java.base/jdk.internal.reflect.NativeMethodAccessorImpl.invoke0(Native Method)
</failure>
  </testcase>
  <testcase name="isIgnored" classname="sample.kotlin4.KotlinTest" time="0.0">
    <skipped/>
  </testcase>
  <system-out><![CDATA[]]></system-out>
  <system-err><![CDATA[]]></system-err>
</testsuite>
