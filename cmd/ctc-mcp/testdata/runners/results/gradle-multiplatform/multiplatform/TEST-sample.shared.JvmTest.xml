<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="JvmTest[jvm]" tests="1" skipped="0" failures="0" errors="0" timestamp="2026-12-30T03:47:06.153Z" time="0.088">
  <properties/>
  <testcase name="reads a file[jvm]" classname="sample.shared.JvmTest" time="0.069"/>
  <system-out><![CDATA[]]></system-out>
  <system-err><![CDATA[]]></system-err>
</testsuite>
