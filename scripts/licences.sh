# Sourced by the scripts that build libraries. Some licences ask that the source be offered, so each
# text in a download begins by saying where that is.

# licence_text SOURCE-PACKAGE VERSION COPYRIGHT-FILE
licence_text() {
    echo "Built from Debian's source package $1 $2."
    echo "Its source is at https://snapshot.debian.org/package/$1/$2/"
    echo
    cat "$3"
}

# licence_of FILE: that text for the Debian package that the file belongs to.
licence_of() {
    local owner
    owner=$(dpkg-query --search "$(realpath "$1")")
    owner=${owner%%[:,]*}
    licence_text "$(dpkg-query -W -f '${source:Package}' "$owner")" \
        "$(dpkg-query -W -f '${source:Version}' "$owner")" "/usr/share/doc/$owner/copyright"
}
