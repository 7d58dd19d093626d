@echo off
rem Shared by the Windows launchers, as launch.sh is by the others.
rem
rem   call launch.cmd MODULE REHEARSAL
rem
rem builds a module's app.jar if any source is newer, archives its classes, and sets java, options and app.
set "module=%~1"
set "training=%~2"
for %%f in ("%~dp0..") do set "root=%%~ff"
set "app=%root%\target\%module%"

set "java="
for %%f in (java.exe) do set "java=%%~$PATH:f"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java.exe"
set "cause=needs a JDK, version 17 or later; set JAVA_HOME or put java on the PATH"
if not exist "%java%" goto fail

set "stale="
if not exist "%app%\built" set "stale=yes"
if not defined stale call :each_source :compare
if not defined stale goto built

set "cause=building needs Maven, and mvn is not on the PATH"
set "mvn="
for %%f in (mvn.cmd) do set "mvn=%%~$PATH:f"
if not defined mvn goto fail
>&2 echo tetris: building %module%; this is needed once, and again when the sources change...
if exist "%app%" rmdir /s /q "%app%" 2>nul
set "cause=cannot build; close any game that is running, and see that the target folder is writable"
if exist "%app%" goto fail
mkdir "%app%" 2>nul
if not exist "%app%" goto fail
rem Copied first, so that an edit made during the build is seen next time.
call :each_source :keep
for %%m in (tetris-core tetris-frontend %module%) do if exist "%root%\%%m\target\launcher" rmdir /s /q "%root%\%%m\target\launcher"
pushd "%root%"
call mvn --batch-mode --quiet -Dlauncher -Dmaven.test.skip=true -pl %module% package <nul >"%app%\build.log" 2>&1
set "failed=%errorlevel%"
popd
set "cause=the build failed; see target\%module%\build.log in the project's folder"
if not "%failed%"=="0" goto fail
move "%root%\%module%\target\launcher\app.jar" "%app%\app.jar" >nul
if exist "%root%\%module%\target\launcher\modules" move "%root%\%module%\target\launcher\modules" "%app%\modules" >nul
>"%app%\built" echo built

:built
set options="@%root%\bin\java.options"
if exist "%app%\modules" set options=%options% --module-path "%app%\modules" --add-modules ALL-MODULE-PATH --enable-native-access=javafx.graphics

rem An archive serves only the JVM and the jar that made it.
for %%f in ("%java%") do set "maker=%java% %%~tf %root%"
set "trained="
if exist "%app%\trained" set /p trained=<"%app%\trained"
if not "%trained%"=="maker=%maker%" call :train <nul >"%app%\training.log" 2>&1
if exist "%app%\classes.jsa" set options=%options% "-XX:SharedArchiveFile=%app%\classes.jsa"
exit /b 0

:fail
>&2 echo tetris: %cause%
exit /b 1

:train
if exist "%app%\classes.jsa" del /f "%app%\classes.jsa"
"%java%" %options% "-XX:DumpLoadedClassList=%app%\classes.list" -cp "%app%\app.jar" %training% "%app%\home"
set dump=-Xshare:dump "-XX:SharedClassListFile=%app%\classes.list" "-XX:SharedArchiveFile=%app%\classes.jsa" -cp "%app%\app.jar"
"%java%" %options% %dump%
rem Java 17 cannot archive a module whose path has a space, so the second try leaves the modules out.
if errorlevel 1 "%java%" "@%root%\bin\java.options" %dump%
if exist "%app%\home" rmdir /s /q "%app%\home"
>"%app%\trained" set maker
exit /b

rem The shell cannot compare dates, but xcopy can: it lists the sources that are newer than their copies.
:each_source
pushd "%root%"
call %1 . pom.xml
for %%m in (tetris-core tetris-frontend %module%) do (
  call %1 %%m pom.xml
  call %1 %%m\src\main * /s
)
popd
exit /b

:keep
xcopy %1\%2 "%app%\sources\%1\" %3 /y /q >nul
exit /b

:compare
xcopy %1\%2 "%app%\sources\%1\" %3 /y /d /l >"%app%\newer"
for /f "usebackq delims=" %%f in ("%app%\newer") do if exist "%%f" set "stale=yes"
exit /b
