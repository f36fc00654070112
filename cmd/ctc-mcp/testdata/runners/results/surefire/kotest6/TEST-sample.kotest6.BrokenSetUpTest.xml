<?xml version="1.0" encoding="UTF-8"?>
<testsuite xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="https://maven.apache.org/surefire/maven-surefire-plugin/xsd/surefire-test-report.xsd" version="3.0.2" name="sample.kotest6.BrokenSetUpTest" time="0.131" tests="3" errors="3" skipped="0" failures="0" flakes="0">
  <properties/>
  <testcase name="reads" classname="BrokenSetUpTest" time="0.015">
    <error message="java.lang.IllegalStateException: no database" type="io.kotest.engine.extensions.ExtensionException$BeforeSpecException"><![CDATA[io.kotest.engine.extensions.ExtensionException$BeforeSpecException: java.lang.IllegalStateException: no database
	at io.kotest.engine.spec.SpecExtensions.beforeSpec_gIAlu_s$lambda$1$1(SpecExtensions.kt:48)
	at io.kotest.engine.ResultsKt.mapError(results.kt:8)
	at io.kotest.engine.spec.SpecExtensions.beforeSpec-gIAlu-s(SpecExtensions.kt:48)
	at io.kotest.engine.test.interceptors.BeforeSpecListenerInterceptor.intercept(BeforeSpecListenerInterceptor.kt:39)
	at io.kotest.engine.test.TestCaseExecutor$execute$3$1.invoke(TestCaseExecutor.kt:121)
	at io.kotest.engine.test.interceptors.TestEnabledCheckInterceptor.intercept(TestEnabledCheckInterceptor.kt:39)
	at io.kotest.engine.test.TestCaseExecutor$execute$3$1.invoke(TestCaseExecutor.kt:121)
	at io.kotest.engine.test.interceptors.CoroutineErrorCollectorInterceptor$intercept$3.invokeSuspend(CoroutineErrorCollectorInterceptor.kt:39)
	at io.kotest.engine.test.interceptors.CoroutineErrorCollectorInterceptor$intercept$3.invoke(CoroutineErrorCollectorInterceptor.kt)
	at io.kotest.engine.test.interceptors.CoroutineErrorCollectorInterceptor$intercept$3.invoke(CoroutineErrorCollectorInterceptor.kt)
Caused by: java.lang.IllegalStateException: no database
	at sample.kotest6.BrokenSetUpTest$1$1.invokeSuspend(Generated.kt:41)
	at sample.kotest6.BrokenSetUpTest$1$1.invoke(Generated.kt)
	at sample.kotest6.BrokenSetUpTest$1$1.invoke(Generated.kt)
	at io.kotest.core.TestConfiguration$beforeSpec$1.beforeSpec(TestConfiguration.kt:254)
	at io.kotest.engine.spec.SpecExtensions.beforeSpec-gIAlu-s(SpecExtensions.kt:47)
	... 63 more
]]></error>
  </testcase>
  <testcase name="Before Spec Error" classname="BrokenSetUpTest" time="0.008">
    <error message="no database" type="java.lang.IllegalStateException"><![CDATA[java.lang.IllegalStateException: no database
	at sample.kotest6.BrokenSetUpTest$1$1.invokeSuspend(Generated.kt:41)
	at sample.kotest6.BrokenSetUpTest$1$1.invoke(Generated.kt)
	at sample.kotest6.BrokenSetUpTest$1$1.invoke(Generated.kt)
	at io.kotest.core.TestConfiguration$beforeSpec$1.beforeSpec(TestConfiguration.kt:254)
	at io.kotest.engine.spec.SpecExtensions.beforeSpec-gIAlu-s(SpecExtensions.kt:47)
	at io.kotest.engine.test.interceptors.BeforeSpecListenerInterceptor.intercept(BeforeSpecListenerInterceptor.kt:39)
	at io.kotest.engine.test.TestCaseExecutor$execute$3$1.invoke(TestCaseExecutor.kt:121)
	at io.kotest.engine.test.interceptors.TestEnabledCheckInterceptor.intercept(TestEnabledCheckInterceptor.kt:39)
	at io.kotest.engine.test.TestCaseExecutor$execute$3$1.invoke(TestCaseExecutor.kt:121)
	at io.kotest.engine.test.interceptors.CoroutineErrorCollectorInterceptor$intercept$3.invokeSuspend(CoroutineErrorCollectorInterceptor.kt:39)
]]></error>
  </testcase>
  <testcase name="" classname="sample.kotest6.BrokenSetUpTest" time="0.131">
    <error message="java.lang.IllegalStateException: no database" type="io.kotest.engine.extensions.ExtensionException$BeforeSpecException"><![CDATA[io.kotest.engine.extensions.ExtensionException$BeforeSpecException: java.lang.IllegalStateException: no database
	at io.kotest.engine.spec.SpecExtensions.beforeSpec_gIAlu_s$lambda$1$1(SpecExtensions.kt:48)
	at io.kotest.engine.ResultsKt.mapError(results.kt:8)
	at io.kotest.engine.spec.SpecExtensions.beforeSpec-gIAlu-s(SpecExtensions.kt:48)
	at io.kotest.engine.test.interceptors.BeforeSpecListenerInterceptor.intercept(BeforeSpecListenerInterceptor.kt:39)
	at io.kotest.engine.test.TestCaseExecutor$execute$3$1.invoke(TestCaseExecutor.kt:121)
	at io.kotest.engine.test.interceptors.TestEnabledCheckInterceptor.intercept(TestEnabledCheckInterceptor.kt:39)
	at io.kotest.engine.test.TestCaseExecutor$execute$3$1.invoke(TestCaseExecutor.kt:121)
	at io.kotest.engine.test.interceptors.CoroutineErrorCollectorInterceptor$intercept$3.invokeSuspend(CoroutineErrorCollectorInterceptor.kt:39)
	at io.kotest.engine.test.interceptors.CoroutineErrorCollectorInterceptor$intercept$3.invoke(CoroutineErrorCollectorInterceptor.kt)
	at io.kotest.engine.test.interceptors.CoroutineErrorCollectorInterceptor$intercept$3.invoke(CoroutineErrorCollectorInterceptor.kt)
Caused by: java.lang.IllegalStateException: no database
	at sample.kotest6.BrokenSetUpTest$1$1.invokeSuspend(Generated.kt:41)
	at sample.kotest6.BrokenSetUpTest$1$1.invoke(Generated.kt)
	at sample.kotest6.BrokenSetUpTest$1$1.invoke(Generated.kt)
	at io.kotest.core.TestConfiguration$beforeSpec$1.beforeSpec(TestConfiguration.kt:254)
	at io.kotest.engine.spec.SpecExtensions.beforeSpec-gIAlu-s(SpecExtensions.kt:47)
	... 63 more
]]></error>
  </testcase>
</testsuite>