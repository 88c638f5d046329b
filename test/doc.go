// Package test holds the tests that span packages: what every problem must
// satisfy, the properties of the rules, the layout of the module, the
// translations and the manual.
package test
