<?xml version="1.0" encoding="UTF-8"?>
<testsuite xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="https://maven.apache.org/surefire/maven-surefire-plugin/xsd/surefire-test-report.xsd" version="3.0.2" name="sample.junit6.JupiterTest" time="1.209" tests="10" errors="0" skipped="0" failures="3" flakes="0">
  <properties/>
  <testcase name="isFilled(String)[1]" classname="sample.junit6.JupiterTest" time="0.239"/>
  <testcase name="isFilled(String)[2]" classname="sample.junit6.JupiterTest" time="0.06">
    <failure message="expected: &lt;true&gt; but was: &lt;false&gt;" type="org.opentest4j.AssertionFailedError"><![CDATA[org.opentest4j.AssertionFailedError: expected: <true> but was: <false>
	at org.junit.jupiter.api.Assertions.assertTrue(Assertions.java:190)
	at sample.junit6.JupiterTest.isFilled(JupiterTest.java:30)
]]></failure>
  </testcase>
  <testcase name="adds" classname="sample.junit6.JupiterTest" time="0.015"/>
  <testcase name="addsWrongly" classname="sample.junit6.JupiterTest" time="0.02">
    <failure message="expected: &lt;3&gt; but was: &lt;2&gt;" type="org.opentest4j.AssertionFailedError"><![CDATA[org.opentest4j.AssertionFailedError: expected: <3> but was: <2>
	at org.junit.jupiter.api.Assertions.assertEquals(Assertions.java:569)
	at sample.junit6.JupiterTest.addsWrongly(JupiterTest.java:20)
]]></failure>
  </testcase>
  <testcase name="isShort(String)[1]" classname="sample.junit6.JupiterTest" time="0.029"/>
  <testcase name="isShort(String)[2]" classname="sample.junit6.JupiterTest" time="0.018"/>
  <testcase name="isEven()[1]" classname="sample.junit6.JupiterTest$EachNumber[1]" time="0.031">
    <failure message="expected: &lt;true&gt; but was: &lt;false&gt;" type="org.opentest4j.AssertionFailedError"><![CDATA[org.opentest4j.AssertionFailedError: expected: <true> but was: <false>
	at org.junit.jupiter.api.Assertions.assertTrue(Assertions.java:190)
	at sample.junit6.JupiterTest$EachNumber.isEven(JupiterTest.java:42)
]]></failure>
  </testcase>
  <testcase name="isPositive()[1]" classname="sample.junit6.JupiterTest$EachNumber[1]" time="0.009"/>
  <testcase name="isEven()[2]" classname="sample.junit6.JupiterTest$EachNumber[2]" time="0.001"/>
  <testcase name="isPositive()[2]" classname="sample.junit6.JupiterTest$EachNumber[2]" time="0.007"/>
</testsuite>