@echo off
rem Runs an unpacked Headnote on Windows, with the JDK 25 in HEADNOTE_JDK, in JAVA_HOME or on the PATH.
rem UNTRIED: this launcher has never been run.
setlocal
set "release=%~dp0.."
set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java"
if defined HEADNOTE_JDK set "java=%HEADNOTE_JDK%\bin\java"

for /f "usebackq eol=# tokens=1*" %%a in ("%release%\scripts\java-options") do for %%c in (%%a) do (
  if "%%c"=="always" set "always=%%b"
  if "%%c"=="usual" set "tuning=%%b"
  if "%%c"=="%~1" set "tuning=%%b"
)

"%java%" %always% %tuning% %HEADNOTE_JAVA_OPTS% "-Dheadnote.command=%~f0" -cp "%release%\lib\*" org.headnote.cli.Main %*
exit /b %errorlevel%
