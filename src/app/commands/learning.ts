import { GraduationCap, LayoutGrid } from 'lucide-react';
import { showDialog } from '../stores/layout';
import type { Command } from '../ui/command';

export const showLessons: Command = {
  name: 'Lessons',
  icon: GraduationCap,
  run: () => showDialog('lessons'),
};

export const showGallery: Command = {
  name: 'Gallery of missions',
  icon: LayoutGrid,
  run: () => showDialog('gallery'),
};
