# Shared by the launchers, which set $root.
#
#   launch MODULE REHEARSAL ARGUMENTS...
#
# runs a module's app.jar, first building it if any source is newer. REHEARSAL is a main class that loads what the
# program needs; the JVM archives those classes, which shortens every later start. launch.cmd does the same on Windows.

fail() {
  echo "tetris: $1" >&2
  exit 1
}

is_stale() {
  [ ! -f "$app/built" ] || [ -n "$(find "$root/pom.xml" "$root/tetris-core/pom.xml" "$root/tetris-core/src/main" \
    "$root/tetris-frontend/pom.xml" "$root/tetris-frontend/src/main" "$root/$module/pom.xml" "$root/$module/src/main" \
    -newer "$app/built")" ]
}

# An archive serves only the JVM and the jar that made it.
is_untrained() {
  [ ! -f "$app/trained" ] || { read -r trained <"$app/trained" && [ "$trained" != "$java $root" ]; } ||
    [ "$java" -nt "$app/trained" ]
}

# Launchers that start together take turns. The lock of one that was killed is taken over.
lock() {
  mkdir -p "$app" 2>/dev/null && [ -w "$app" ] || fail "cannot build, because $root/target is not writable"
  until ln -sn "$$" "$root/target/building" 2>/dev/null; do
    holder=$(readlink "$root/target/building")
    if kill -0 "$holder" 2>/dev/null; then sleep 1; else rm -f "$root/target/building"; fi
  done
}

build() {
  command -v mvn >/dev/null || fail "building needs Maven, and mvn is not on the PATH"
  echo "tetris: building $module; this is needed once, and again when the sources change..." >&2
  rm -rf "$root"/tetris-*/target/launcher "$app/trained"
  # Stamped first, so that an edit made during the build is seen next time.
  touch "$app/begun"
  (cd "$root" && mvn --batch-mode --quiet -Dlauncher -Dmaven.test.skip=true -pl "$module" package) </dev/null >"$app/build.log" 2>&1 ||
    fail "the build failed; see $app/build.log"
  mv "$root/$module/target/launcher/app.jar" "$app/app.jar"
  rm -rf "$app/modules"
  [ ! -d "$root/$module/target/launcher/modules" ] || mv "$root/$module/target/launcher/modules" "$app/modules"
  mv "$app/begun" "$app/built"
}

# Runs Java with what the program needs. The first argument is "command" or "exec".
with_java() {
  how=$1
  shift
  [ ! -d "$app/modules" ] ||
    set -- --module-path "$app/modules" --add-modules ALL-MODULE-PATH --enable-native-access=javafx.graphics "$@"
  "$how" "$java" "@$root/bin/java.options" "$@"
}

# By way of a list, since an archive made at exit leaves out picocli's old class files. Java 17 cannot archive a
# module whose path has a space, so the second try leaves the modules out.
train() {
  rm -f "$app/classes.jsa"
  set -- -Xshare:dump -XX:SharedClassListFile="$app/classes.list" -XX:SharedArchiveFile="$app/classes.new" \
    -cp "$app/app.jar"
  {
    with_java command -XX:DumpLoadedClassList="$app/classes.list" -cp "$app/app.jar" "$training" "$app/home" &&
      { with_java command "$@" || "$java" "@$root/bin/java.options" "$@"; } &&
      mv "$app/classes.new" "$app/classes.jsa"
  } </dev/null >"$app/training.log" 2>&1
  rm -rf "$app/home"
  echo "$java $root" >"$app/trained"
}

launch() {
  module=$1
  training=$2
  shift 2
  app=$root/target/$module
  java=${JAVA_HOME:+$JAVA_HOME/bin/java}
  java=${java:-$(command -v java)}
  [ -x "$java" ] || fail "needs a JDK, version 17 or later; set JAVA_HOME or put java on the PATH"

  # A copy that somebody else built runs without its archive, if that was made by another JVM.
  if is_stale || { [ -w "$app" ] && is_untrained; }; then
    lock
    if is_stale; then build; fi
    if is_untrained; then train; fi
    rm -f "$root/target/building"
  fi
  set -- $TETRIS_JAVA_OPTIONS -jar "$app/app.jar" "$@"
  [ ! -f "$app/classes.jsa" ] || set -- -XX:SharedArchiveFile="$app/classes.jsa" "$@"
  with_java exec "$@"
}
