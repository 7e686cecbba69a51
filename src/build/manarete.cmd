@echo off
rem Runs Manarete from an unpacked archive. JAVA_HOME chooses the Java, and MANARETE_OPTS adds JVM options.
setlocal
set "MANARETE_JAVA=java"
if defined JAVA_HOME set "MANARETE_JAVA=%JAVA_HOME%\bin\java.exe"
rem Games repay the optimizing compiler. The other commands end before it does.
set "MANARETE_TIER=1"
if "%~1"=="simulate" set "MANARETE_TIER=4"
if "%~1"=="rpc" set "MANARETE_TIER=4"
"%MANARETE_JAVA%" -Xlog:disable -XX:TieredStopAtLevel=%MANARETE_TIER% -XX:+UseSerialGC -XX:NewRatio=3 %MANARETE_OPTS% -cp "%~dp0..\lib\*" io.github.manarete.internal.cli.Main %*
exit /b %ERRORLEVEL%
