<?xml version="1.0" encoding="UTF-8"?>
<testsuite xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="https://maven.apache.org/surefire/maven-surefire-plugin/xsd/surefire-test-report.xsd" version="3.0.2" name="sample.kotest6.DataTest" time="0.18" tests="2" errors="0" skipped="0" failures="0" flakes="0">
  <properties/>
  <testcase name="is positive/1" classname="DataTest" time="0.015"/>
  <testcase name="is positive/2" classname="DataTest" time="0.016"/>
</testsuite>