<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="sample.kotest6.AnnotationStyleTest" tests="1" skipped="0" failures="1" errors="0" timestamp="2026-12-30T03:33:22.158Z" time="1.365">
  <properties/>
  <testcase name="addsWrongly" classname="sample.kotest6.AnnotationStyleTest" time="0.203">
    <failure message="org.opentest4j.AssertionFailedError: expected:&lt;3&gt; but was:&lt;2&gt;" type="org.opentest4j.AssertionFailedError">org.opentest4j.AssertionFailedError: expected:&lt;3&gt; but was:&lt;2&gt;
	at sample.kotest6.AnnotationStyleTest.addsWrongly(Styles.kt:98)
</failure>
  </testcase>
  <system-out><![CDATA[]]></system-out>
  <system-err><![CDATA[]]></system-err>
</testsuite>
