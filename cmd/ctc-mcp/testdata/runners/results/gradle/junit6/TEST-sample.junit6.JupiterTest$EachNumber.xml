<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="sample.junit6.JupiterTest$EachNumber" tests="4" skipped="0" failures="1" errors="0" timestamp="2026-12-30T03:42:50.511Z" time="0.208">
  <properties/>
  <testcase name="isEven()" classname="sample.junit6.JupiterTest$EachNumber" time="0.045">
    <failure message="org.opentest4j.AssertionFailedError: expected: &lt;true&gt; but was: &lt;false&gt;" type="org.opentest4j.AssertionFailedError">org.opentest4j.AssertionFailedError: expected: &lt;true&gt; but was: &lt;false&gt;
	at org.junit.jupiter.api.Assertions.assertTrue(Assertions.java:190)
	at sample.junit6.JupiterTest$EachNumber.isEven(JupiterTest.java:42)
</failure>
  </testcase>
  <testcase name="isPositive()" classname="sample.junit6.JupiterTest$EachNumber" time="0.011"/>
  <testcase name="isEven()" classname="sample.junit6.JupiterTest$EachNumber" time="0.004"/>
  <testcase name="isPositive()" classname="sample.junit6.JupiterTest$EachNumber" time="0.006"/>
  <system-out><![CDATA[]]></system-out>
  <system-err><![CDATA[]]></system-err>
</testsuite>
