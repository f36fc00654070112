<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="sample.junit6.JupiterTest" tests="6" skipped="0" failures="2" errors="0" timestamp="2026-12-30T03:42:50.251Z" time="0.24">
  <properties/>
  <testcase name="[1] text = &quot;a&quot;" classname="sample.junit6.JupiterTest" time="0.026"/>
  <testcase name="[2] text = &quot;&quot;" classname="sample.junit6.JupiterTest" time="0.023">
    <failure message="org.opentest4j.AssertionFailedError: expected: &lt;true&gt; but was: &lt;false&gt;" type="org.opentest4j.AssertionFailedError">org.opentest4j.AssertionFailedError: expected: &lt;true&gt; but was: &lt;false&gt;
	at org.junit.jupiter.api.Assertions.assertTrue(Assertions.java:190)
	at sample.junit6.JupiterTest.isFilled(JupiterTest.java:30)
</failure>
  </testcase>
  <testcase name="adds()" classname="sample.junit6.JupiterTest" time="0.007"/>
  <testcase name="Adds, but wrongly" classname="sample.junit6.JupiterTest" time="0.01">
    <failure message="org.opentest4j.AssertionFailedError: expected: &lt;3&gt; but was: &lt;2&gt;" type="org.opentest4j.AssertionFailedError">org.opentest4j.AssertionFailedError: expected: &lt;3&gt; but was: &lt;2&gt;
	at org.junit.jupiter.api.Assertions.assertEquals(Assertions.java:569)
	at sample.junit6.JupiterTest.addsWrongly(JupiterTest.java:20)
</failure>
  </testcase>
  <testcase name="&quot;a&quot; is short" classname="sample.junit6.JupiterTest" time="0.01"/>
  <testcase name="&quot;b\tc&quot; is short" classname="sample.junit6.JupiterTest" time="0.001"/>
  <system-out><![CDATA[]]></system-out>
  <system-err><![CDATA[]]></system-err>
</testsuite>
