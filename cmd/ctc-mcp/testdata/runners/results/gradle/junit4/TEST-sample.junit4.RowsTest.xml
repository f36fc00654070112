<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="sample.junit4.RowsTest" tests="9" skipped="1" failures="1" errors="0" timestamp="2026-12-30T03:32:41.173Z" time="0.005">
  <properties/>
  <testcase name="fitsAndIsFilled[0: a [b] (c)]" classname="sample.junit4.RowsTest" time="0.001"/>
  <testcase name="fits[0: a [b] (c)]" classname="sample.junit4.RowsTest" time="0.0"/>
  <testcase name="skipsTheEmpty[0: a [b] (c)]" classname="sample.junit4.RowsTest" time="0.0"/>
  <testcase name="fitsAndIsFilled[1: 1.5]" classname="sample.junit4.RowsTest" time="0.0"/>
  <testcase name="fits[1: 1.5]" classname="sample.junit4.RowsTest" time="0.0"/>
  <testcase name="skipsTheEmpty[1: 1.5]" classname="sample.junit4.RowsTest" time="0.0"/>
  <testcase name="fitsAndIsFilled[2: ]" classname="sample.junit4.RowsTest" time="0.0">
    <failure message="java.lang.AssertionError" type="java.lang.AssertionError">java.lang.AssertionError
	at org.junit.Assert.fail(Assert.java:87)
	at org.junit.Assert.assertTrue(Assert.java:42)
	at org.junit.Assert.assertTrue(Assert.java:53)
	at sample.junit4.RowsTest.fitsAndIsFilled(RowsTest.java:21)
</failure>
  </testcase>
  <testcase name="fits[2: ]" classname="sample.junit4.RowsTest" time="0.0"/>
  <testcase name="skipsTheEmpty[2: ]" classname="sample.junit4.RowsTest" time="0.0">
    <skipped message="org.junit.AssumptionViolatedException: got: &lt;false&gt;, expected: is &lt;true&gt;" type="org.junit.AssumptionViolatedException">org.junit.AssumptionViolatedException: got: &lt;false&gt;, expected: is &lt;true&gt;
	at org.junit.Assume.assumeThat(Assume.java:106)
	at org.junit.Assume.assumeTrue(Assume.java:50)
	at sample.junit4.RowsTest.skipsTheEmpty(RowsTest.java:24)
</skipped>
  </testcase>
  <system-out><![CDATA[]]></system-out>
  <system-err><![CDATA[]]></system-err>
</testsuite>
