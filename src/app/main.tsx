import './theme/base.css';
import './theme/theme';
