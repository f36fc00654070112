<?xml version="1.0" encoding="UTF-8"?>
<testsuite xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="https://maven.apache.org/surefire/maven-surefire-plugin/xsd/surefire-test-report.xsd" version="3.0.2" name="sample.kotlin4.ThemedTest" time="2.834" tests="4" errors="0" skipped="0" failures="1" flakes="0">
  <properties/>
  <testcase name="has a name of four letters[LIGHT]" classname="sample.kotlin4.ThemedTest" time="0.172">
    <failure message="expected:&lt;4&gt; but was:&lt;5&gt;" type="java.lang.AssertionError"><![CDATA[java.lang.AssertionError: expected:<4> but was:<5>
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
]]></failure>
  </testcase>
  <testcase name="has a name of four letters[DARK]" classname="sample.kotlin4.ThemedTest" time="0.01"/>
  <testcase name="has a name[LIGHT]" classname="sample.kotlin4.ThemedTest" time="0.019"/>
  <testcase name="has a name[DARK]" classname="sample.kotlin4.ThemedTest" time="0.004"/>
</testsuite>