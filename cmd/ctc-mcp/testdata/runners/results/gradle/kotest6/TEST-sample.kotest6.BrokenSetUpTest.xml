<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="sample.kotest6.BrokenSetUpTest" tests="3" skipped="0" failures="3" errors="0" timestamp="2026-12-30T03:44:38.711Z" time="0.095">
  <properties/>
  <testcase name="reads" classname="sample.kotest6.BrokenSetUpTest" time="0.024">
    <failure message="io.kotest.engine.extensions.ExtensionException$BeforeSpecException: java.lang.IllegalStateException: no database" type="io.kotest.engine.extensions.ExtensionException$BeforeSpecException">io.kotest.engine.extensions.ExtensionException$BeforeSpecException: java.lang.IllegalStateException: no database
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
</failure>
  </testcase>
  <testcase name="Before Spec Error" classname="sample.kotest6.BrokenSetUpTest" time="0.0">
    <failure message="java.lang.IllegalStateException: no database" type="java.lang.IllegalStateException">java.lang.IllegalStateException: no database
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
</failure>
  </testcase>
  <testcase name="executionError" classname="sample.kotest6.BrokenSetUpTest" time="0.0">
    <failure message="io.kotest.engine.extensions.ExtensionException$BeforeSpecException: java.lang.IllegalStateException: no database" type="io.kotest.engine.extensions.ExtensionException$BeforeSpecException">io.kotest.engine.extensions.ExtensionException$BeforeSpecException: java.lang.IllegalStateException: no database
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
</failure>
  </testcase>
  <system-out><![CDATA[]]></system-out>
  <system-err><![CDATA[]]></system-err>
</testsuite>
