@echo off
rem Runs Maven: the installed one if it is recent enough, and otherwise the release pinned in .mvn\maven.properties.
setlocal

for /f "usebackq eol=# tokens=1,2 delims==" %%a in ("%~dp0.mvn\maven.properties") do set "pinned_%%a=%%b"

set installed=0
for /f "tokens=1-3 delims=." %%a in ("%pinned_minimum%") do set /a "minimum=%%a * 10000 + %%b * 100 + %%c"
for /f "tokens=1-5 delims=.- " %%a in ('mvn --batch-mode --version 2^>nul') do (
  if "%%b"=="Maven" set /a "installed=%%c * 10000 + %%d * 100 + %%e"
)
set maven=mvn
if %installed% geq %minimum% goto run

if not defined MAVEN_USER_HOME set "MAVEN_USER_HOME=%USERPROFILE%\.m2"
set "folder=%MAVEN_USER_HOME%\wrapper\maven-%pinned_sha512:~0,16%"
set maven="%folder%\bin\mvn.cmd"
if exist %maven% goto run

set java=java
if defined JAVA_HOME set java="%JAVA_HOME%\bin\java"
rem Unpacking beside the final folder and renaming means that an interrupted run leaves no half of a Maven.
set "work=%folder%.%RANDOM%"
mkdir "%work%\maven"
%java% -Djava.net.useSystemProxies=true "%~dp0.mvn\Download.java" "%work%\maven.tar.gz" %pinned_sha512% "%pinned_url%" "%pinned_fallback%"
if not errorlevel 1 tar -xzf "%work%\maven.tar.gz" -C "%work%\maven" --strip-components 1
if not errorlevel 1 if not exist "%folder%" move "%work%\maven" "%folder%" >nul
rmdir /s /q "%work%"
if exist %maven% goto run
echo mvnw: the download failed. Install Maven %pinned_minimum% or later instead. 1>&2
exit /b 1

:run
rem Without "call", which would expand the arguments twice. Maven's script takes over, and its status is the result.
%maven% %*
