<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="sample.kotlin5.FactoryTest" tests="2" skipped="0" failures="0" errors="0" timestamp="2026-12-30T03:46:12.844Z" time="0.451">
  <properties/>
  <testcase name="1 squared" classname="sample.kotlin5.FactoryTest" time="0.081"/>
  <testcase name="2 squared" classname="sample.kotlin5.FactoryTest" time="0.01"/>
  <system-out><![CDATA[]]></system-out>
  <system-err><![CDATA[]]></system-err>
</testsuite>
