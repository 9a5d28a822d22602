@echo off
rem Runs Sheaf's command line on Windows, as the script beside it does elsewhere.
setlocal

set "SHEAF_HOME=%~dp0.."
set "SHEAF_JAVA=java"
if defined JAVA_HOME set "SHEAF_JAVA=%JAVA_HOME%\bin\java"

set SHEAF_COMMAND=
if exist "%SHEAF_HOME%\conf\%~1.options" set SHEAF_COMMAND="@%SHEAF_HOME%\conf\%~1.options"

"%SHEAF_JAVA%" "@%SHEAF_HOME%\conf\java.options" %SHEAF_COMMAND% %JAVA_OPTS% -cp "%SHEAF_HOME%\lib\*" dev.sheaf.cli.Main %*
exit /b %ERRORLEVEL%
