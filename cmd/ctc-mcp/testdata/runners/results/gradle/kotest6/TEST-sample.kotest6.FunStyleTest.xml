<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="sample.kotest6.FunStyleTest" tests="4" skipped="2" failures="1" errors="0" timestamp="2026-12-30T03:33:24.615Z" time="0.036">
  <properties/>
  <testcase name="adds 1.5 [twice]" classname="sample.kotest6.FunStyleTest" time="0.002"/>
  <testcase name="adds wrongly" classname="sample.kotest6.FunStyleTest" time="0.003">
    <failure message="org.opentest4j.AssertionFailedError: expected:&lt;3&gt; but was:&lt;2&gt;" type="org.opentest4j.AssertionFailedError">org.opentest4j.AssertionFailedError: expected:&lt;3&gt; but was:&lt;2&gt;
	at sample.kotest6.FunStyleTest$1$2.invokeSuspend(Styles.kt:20)
	at sample.kotest6.FunStyleTest$1$2.invoke(Styles.kt)
	at sample.kotest6.FunStyleTest$1$2.invoke(Styles.kt)
</failure>
  </testcase>
  <testcase name="is crossed out" classname="sample.kotest6.FunStyleTest" time="0.005">
    <skipped/>
  </testcase>
  <testcase name="needs a property" classname="sample.kotest6.FunStyleTest" time="0.0">
    <skipped/>
  </testcase>
  <system-out><![CDATA[]]></system-out>
  <system-err><![CDATA[]]></system-err>
</testsuite>
