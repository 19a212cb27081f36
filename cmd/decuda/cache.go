package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"decuda/internal/runcache"
)

func newCache() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "cache",
		Short: "Show or clean the cache of 'decuda run'",
		Args:  cobra.NoArgs,
		RunE: work(func(*cobra.Command, []string) error {
			cache, err := runcache.Default()
			if err == nil {
				fmt.Println(describeCache(cache))
			}
			return err
		}),
	}
	cmd.AddCommand(&cobra.Command{
		Use:   "clean",
		Short: "Remove every cached program",
		Args:  cobra.NoArgs,
		RunE: work(func(*cobra.Command, []string) error {
			cache, err := runcache.Default()
			if err != nil {
				return err
			}
			return cache.Clean()
		}),
	})
	return cmd
}

func describeCache(cache runcache.Cache) string {
	return fmt.Sprintf("%s, %.1f of %d MiB", cache.Dir, float64(cache.Size())/(1<<20), cache.Limit>>20)
}
