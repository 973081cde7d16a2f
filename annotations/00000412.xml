<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Telefon gidonun üstünde titriyor</Text><BeginOffset>12</BeginOffset><EndOffset>44</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Saat on biri kırk geçiyor ve Baran'ın günlük primi hak etmek için bir teslimat daha yapması gerekiyor</Text><BeginOffset>46</BeginOffset><EndOffset>147</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>72</BeginOffset><EndOffset>74</EndOffset></Span></Conn>
    <Arg1><Span><Text>Saat on biri kırk geçiyor</Text><BeginOffset>46</BeginOffset><EndOffset>71</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Baran'ın günlük primi hak etmek için bir teslimat daha yapması gerekiyor</Text><BeginOffset>75</BeginOffset><EndOffset>147</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>107</BeginOffset><EndOffset>111</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir teslimat daha yapması gerekiyor</Text><BeginOffset>112</BeginOffset><EndOffset>147</EndOffset></Span></Arg1>
    <Arg2><Span><Text>günlük primi hak etmek</Text><BeginOffset>84</BeginOffset><EndOffset>106</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>ve Baran'ın günlük primi hak etmek için bir teslimat daha yapması gerekiyor</Text><BeginOffset>72</BeginOffset><EndOffset>147</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ekrandaki adres Fikirtepe'de, yıkılan mahallenin yerine dikilen kulelerin arasında bir yeri gösteriyor</Text><BeginOffset>149</BeginOffset><EndOffset>251</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ekrandaki adres Fikirtepe'de, yıkılan mahallenin yerine dikilen kulelerin arasında bir yeri gösteriyor</Text><BeginOffset>149</BeginOffset><EndOffset>251</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sipariş tek bir mercimek çorbası</Text><BeginOffset>253</BeginOffset><EndOffset>285</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Sipariş tek bir mercimek çorbası</Text><BeginOffset>253</BeginOffset><EndOffset>285</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eldivenini dişiyle çekip ıslak parmağıyla kabul düğmesine basıyor</Text><BeginOffset>287</BeginOffset><EndOffset>352</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>çekip</Text><BeginOffset>306</BeginOffset><EndOffset>311</EndOffset></Span></Conn>
    <Arg1><Span><Text>ıslak parmağıyla kabul düğmesine basıyor</Text><BeginOffset>312</BeginOffset><EndOffset>352</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eldivenini dişiyle çekip</Text><BeginOffset>287</BeginOffset><EndOffset>311</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Eldivenini dişiyle çekip ıslak parmağıyla kabul düğmesine basıyor</Text><BeginOffset>287</BeginOffset><EndOffset>352</EndOffset></Span></Arg1>
    <Arg2><Span><Text>On üç saattir selenin üstünde, dizlerinden aşağısını ikindiden beri hissetmiyor</Text><BeginOffset>354</BeginOffset><EndOffset>433</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>On üç saattir selenin üstünde</Text><BeginOffset>354</BeginOffset><EndOffset>383</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dizlerinden aşağısını ikindiden beri hissetmiyor</Text><BeginOffset>385</BeginOffset><EndOffset>433</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Eldivenini dişiyle çekip ıslak parmağıyla kabul düğmesine basıyor. On üç saattir selenin üstünde, dizlerinden aşağısını ikindiden beri hissetmiyor</Text><BeginOffset>287</BeginOffset><EndOffset>433</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çorbacı paketi tezgâhın üstünden uzatırken adrese bakıp gülüyor</Text><BeginOffset>435</BeginOffset><EndOffset>498</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>uzatırken</Text><BeginOffset>468</BeginOffset><EndOffset>477</EndOffset></Span></Conn>
    <Arg1><Span><Text>adrese bakıp gülüyor</Text><BeginOffset>478</BeginOffset><EndOffset>498</EndOffset></Span></Arg1>
    <Arg2><Span><Text>paketi tezgâhın üstünden uzatırken</Text><BeginOffset>443</BeginOffset><EndOffset>477</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>bakıp</Text><BeginOffset>485</BeginOffset><EndOffset>490</EndOffset></Span></Conn>
    <Arg1><Span><Text>gülüyor</Text><BeginOffset>491</BeginOffset><EndOffset>498</EndOffset></Span></Arg1>
    <Arg2><Span><Text>adrese bakıp</Text><BeginOffset>478</BeginOffset><EndOffset>490</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Çorbacı paketi tezgâhın üstünden uzatırken adrese bakıp gülüyor</Text><BeginOffset>435</BeginOffset><EndOffset>498</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yine o teyze," diyor</Text><BeginOffset>501</BeginOffset><EndOffset>521</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Yine o teyze," diyor</Text><BeginOffset>501</BeginOffset><EndOffset>521</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her gece bu saatte ister</Text><BeginOffset>524</BeginOffset><EndOffset>548</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Her gece bu saatte ister</Text><BeginOffset>524</BeginOffset><EndOffset>548</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Acelen varsa kapıdan ver, kaç</Text><BeginOffset>550</BeginOffset><EndOffset>579</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>varsa</Text><BeginOffset>557</BeginOffset><EndOffset>562</EndOffset></Span></Conn>
    <Arg1><Span><Text>kapıdan ver, kaç</Text><BeginOffset>563</BeginOffset><EndOffset>579</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Acelen varsa</Text><BeginOffset>550</BeginOffset><EndOffset>562</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Acelen varsa kapıdan ver, kaç</Text><BeginOffset>550</BeginOffset><EndOffset>579</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Baran'ın acelesi var elbette</Text><BeginOffset>582</BeginOffset><EndOffset>610</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Baran'ın acelesi var elbette</Text><BeginOffset>582</BeginOffset><EndOffset>610</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Uygulama ona on iki dakika tanımış, üstelik bunun üçü şimdiden gitmiş</Text><BeginOffset>612</BeginOffset><EndOffset>681</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>üstelik</Text><BeginOffset>648</BeginOffset><EndOffset>655</EndOffset></Span></Conn>
    <Arg1><Span><Text>Uygulama ona on iki dakika tanımış</Text><BeginOffset>612</BeginOffset><EndOffset>646</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bunun üçü şimdiden gitmiş</Text><BeginOffset>656</BeginOffset><EndOffset>681</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Uygulama ona on iki dakika tanımış, üstelik bunun üçü şimdiden gitmiş</Text><BeginOffset>612</BeginOffset><EndOffset>681</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gecikirse puanı düşecek, puanı düşünce de yarın iyi siparişler başkalarına gidecek</Text><BeginOffset>683</BeginOffset><EndOffset>765</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>Gecikirse</Text><BeginOffset>683</BeginOffset><EndOffset>692</EndOffset></Span></Conn>
    <Arg1><Span><Text>puanı düşecek</Text><BeginOffset>693</BeginOffset><EndOffset>706</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gecikirse</Text><BeginOffset>683</BeginOffset><EndOffset>692</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Gecikirse puanı düşecek</Text><BeginOffset>683</BeginOffset><EndOffset>706</EndOffset></Span></Arg1>
    <Arg2><Span><Text>puanı düşünce de yarın iyi siparişler başkalarına gidecek</Text><BeginOffset>708</BeginOffset><EndOffset>765</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>düşünce de</Text><BeginOffset>714</BeginOffset><EndOffset>724</EndOffset></Span></Conn>
    <Arg1><Span><Text>yarın iyi siparişler başkalarına gidecek</Text><BeginOffset>725</BeginOffset><EndOffset>765</EndOffset></Span></Arg1>
    <Arg2><Span><Text>puanı düşünce</Text><BeginOffset>708</BeginOffset><EndOffset>721</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Gecikirse puanı düşecek, puanı düşünce de yarın iyi siparişler başkalarına gidecek</Text><BeginOffset>683</BeginOffset><EndOffset>765</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kaskının camını indiriyor ve iki otobüsün arasındaki bir omuzluk boşluğa dalıyor</Text><BeginOffset>767</BeginOffset><EndOffset>847</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>793</BeginOffset><EndOffset>795</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kaskının camını indiriyor</Text><BeginOffset>767</BeginOffset><EndOffset>792</EndOffset></Span></Arg1>
    <Arg2><Span><Text>iki otobüsün arasındaki bir omuzluk boşluğa dalıyor</Text><BeginOffset>796</BeginOffset><EndOffset>847</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Kaskının camını indiriyor ve iki otobüsün arasındaki bir omuzluk boşluğa dalıyor</Text><BeginOffset>767</BeginOffset><EndOffset>847</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu işe iki yıl önce, birkaç aylığına girmişti</Text><BeginOffset>849</BeginOffset><EndOffset>894</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu işe iki yıl önce, birkaç aylığına girmişti</Text><BeginOffset>849</BeginOffset><EndOffset>894</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Cüzdanında hâlâ, hiç kullanılmamış bir harita teknikeri kimliği taşıyor</Text><BeginOffset>896</BeginOffset><EndOffset>967</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Cüzdanında hâlâ, hiç kullanılmamış bir harita teknikeri kimliği taşıyor</Text><BeginOffset>896</BeginOffset><EndOffset>967</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şehri artık yalnız kapılarından tanıyor</Text><BeginOffset>969</BeginOffset><EndOffset>1008</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Şehri artık yalnız kapılarından tanıyor</Text><BeginOffset>969</BeginOffset><EndOffset>1008</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hangi sitenin kuryeleri yük asansörüne bindirdiğini, hangi plazanın güvenliğinin kask çıkarttırdığını ezbere biliyor</Text><BeginOffset>1010</BeginOffset><EndOffset>1126</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Hangi sitenin kuryeleri yük asansörüne bindirdiğini, hangi plazanın güvenliğinin kask çıkarttırdığını ezbere biliyor</Text><BeginOffset>1010</BeginOffset><EndOffset>1126</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Günde kırk kadar insanın yüzünü, bir kapı aralığından, üçer saniye görüyor</Text><BeginOffset>1128</BeginOffset><EndOffset>1202</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Günde kırk kadar insanın yüzünü, bir kapı aralığından, üçer saniye görüyor</Text><BeginOffset>1128</BeginOffset><EndOffset>1202</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hiçbiri onu ertesi gün sokakta tanımaz</Text><BeginOffset>1204</BeginOffset><EndOffset>1242</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Hiçbiri onu ertesi gün sokakta tanımaz</Text><BeginOffset>1204</BeginOffset><EndOffset>1242</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Haritadaki mavi çizgi onu artık var olmayan sokaklardan geçirmeye çalışıyor</Text><BeginOffset>1244</BeginOffset><EndOffset>1319</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Haritadaki mavi çizgi onu artık var olmayan sokaklardan geçirmeye çalışıyor</Text><BeginOffset>1244</BeginOffset><EndOffset>1319</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sağa dön dediği yerde bir şantiye duvarı, düz git dediği yerde içi yağmur suyuyla dolmuş dev bir temel çukuru var</Text><BeginOffset>1321</BeginOffset><EndOffset>1434</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonunda">
    <Conn/>
    <Arg1><Span><Text>Haritadaki mavi çizgi onu artık var olmayan sokaklardan geçirmeye çalışıyor. Sağa dön dediği yerde bir şantiye duvarı, düz git dediği yerde içi yağmur suyuyla dolmuş dev bir temel çukuru var</Text><BeginOffset>1244</BeginOffset><EndOffset>1434</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aynı vincin altından üçüncü kez geçtikten sonra evi görüyor</Text><BeginOffset>1436</BeginOffset><EndOffset>1495</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>sonra</Text><BeginOffset>1478</BeginOffset><EndOffset>1483</EndOffset></Span></Conn>
    <Arg1><Span><Text>evi görüyor</Text><BeginOffset>1484</BeginOffset><EndOffset>1495</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aynı vincin altından üçüncü kez geçtikten</Text><BeginOffset>1436</BeginOffset><EndOffset>1477</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>evi görüyor</Text><BeginOffset>1484</BeginOffset><EndOffset>1495</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kırkar katlı iki cam kulenin arasında, çekilmesi unutulmuş bir süt dişi gibi duran, tek katlı, kiremitli bir gecekondu</Text><BeginOffset>1497</BeginOffset><EndOffset>1615</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Kırkar katlı iki cam kulenin arasında, çekilmesi unutulmuş bir süt dişi gibi duran, tek katlı, kiremitli bir gecekondu</Text><BeginOffset>1497</BeginOffset><EndOffset>1615</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dört bir yanı oyulmuş, öyle ki kapısına ancak kalaslardan yapılmış bir köprüyle varılabiliyor</Text><BeginOffset>1617</BeginOffset><EndOffset>1710</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>öyle ki</Text><BeginOffset>1640</BeginOffset><EndOffset>1647</EndOffset></Span></Conn>
    <Arg1><Span><Text>Dört bir yanı oyulmuş</Text><BeginOffset>1617</BeginOffset><EndOffset>1638</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kapısına ancak kalaslardan yapılmış bir köprüyle varılabiliyor</Text><BeginOffset>1648</BeginOffset><EndOffset>1710</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>öyle ki kapısına ancak kalaslardan yapılmış bir köprüyle varılabiliyor</Text><BeginOffset>1640</BeginOffset><EndOffset>1710</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Motoru çamurun başladığı yerde bırakıyor</Text><BeginOffset>1712</BeginOffset><EndOffset>1752</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Motoru çamurun başladığı yerde bırakıyor</Text><BeginOffset>1712</BeginOffset><EndOffset>1752</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Süre dolalı iki dakika olmuş</Text><BeginOffset>1754</BeginOffset><EndOffset>1782</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>dolalı</Text><BeginOffset>1759</BeginOffset><EndOffset>1765</EndOffset></Span></Conn>
    <Arg1><Span><Text>iki dakika olmuş</Text><BeginOffset>1766</BeginOffset><EndOffset>1782</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Süre dolalı</Text><BeginOffset>1754</BeginOffset><EndOffset>1765</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Süre dolalı iki dakika olmuş</Text><BeginOffset>1754</BeginOffset><EndOffset>1782</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kapı, o daha zile dokunmadan açılıyor</Text><BeginOffset>1784</BeginOffset><EndOffset>1821</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>dokunmadan</Text><BeginOffset>1802</BeginOffset><EndOffset>1812</EndOffset></Span></Conn>
    <Arg1><Span><Text>açılıyor</Text><BeginOffset>1813</BeginOffset><EndOffset>1821</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o daha zile dokunmadan</Text><BeginOffset>1790</BeginOffset><EndOffset>1812</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Kapı, o daha zile dokunmadan açılıyor</Text><BeginOffset>1784</BeginOffset><EndOffset>1821</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eşikte hırkasının üstüne yelek, yeleğinin üstüne bir hırka daha giymiş ufacık bir kadın duruyor</Text><BeginOffset>1823</BeginOffset><EndOffset>1918</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Eşikte hırkasının üstüne yelek, yeleğinin üstüne bir hırka daha giymiş ufacık bir kadın duruyor</Text><BeginOffset>1823</BeginOffset><EndOffset>1918</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Pakete bakmıyor bile, gözü Baran'ın paçalarından süzülen suda</Text><BeginOffset>1920</BeginOffset><EndOffset>1981</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="onun yerine">
    <Conn/>
    <Arg1><Span><Text>Pakete bakmıyor bile</Text><BeginOffset>1920</BeginOffset><EndOffset>1940</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gözü Baran'ın paçalarından süzülen suda</Text><BeginOffset>1942</BeginOffset><EndOffset>1981</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>gözü Baran'ın paçalarından süzülen suda</Text><BeginOffset>1942</BeginOffset><EndOffset>1981</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sırılsıklam olmuşsun</Text><BeginOffset>1985</BeginOffset><EndOffset>2005</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause+SpeechAct: Result+SpeechAct" type="IMPLICIT" inserted="o yüzden">
    <Conn/>
    <Arg1><Span><Text>Sırılsıklam olmuşsun</Text><BeginOffset>1985</BeginOffset><EndOffset>2005</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Geç içeri</Text><BeginOffset>2007</BeginOffset><EndOffset>2016</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Geç içeri</Text><BeginOffset>2007</BeginOffset><EndOffset>2016</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sağ ol teyze, ama benim gitmem lazım</Text><BeginOffset>2020</BeginOffset><EndOffset>2056</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession+SpeechAct: Arg2-as-denier+SpeechAct" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>2034</BeginOffset><EndOffset>2037</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sağ ol teyze</Text><BeginOffset>2020</BeginOffset><EndOffset>2032</EndOffset></Span></Arg1>
    <Arg2><Span><Text>benim gitmem lazım</Text><BeginOffset>2038</BeginOffset><EndOffset>2056</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause+SpeechAct: Result+SpeechAct" type="IMPLICIT" inserted="o yüzden">
    <Conn/>
    <Arg1><Span><Text>ama benim gitmem lazım</Text><BeginOffset>2034</BeginOffset><EndOffset>2056</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şu kodu söylersen teslimatı kapatayım</Text><BeginOffset>2058</BeginOffset><EndOffset>2095</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>söylersen</Text><BeginOffset>2066</BeginOffset><EndOffset>2075</EndOffset></Span></Conn>
    <Arg1><Span><Text>teslimatı kapatayım</Text><BeginOffset>2076</BeginOffset><EndOffset>2095</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şu kodu söylersen</Text><BeginOffset>2058</BeginOffset><EndOffset>2075</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Şu kodu söylersen teslimatı kapatayım</Text><BeginOffset>2058</BeginOffset><EndOffset>2095</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kod içeride, gözlüğümün yanında</Text><BeginOffset>2099</BeginOffset><EndOffset>2130</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause+SpeechAct: Result+SpeechAct" type="IMPLICIT" inserted="o yüzden">
    <Conn/>
    <Arg1><Span><Text>Kod içeride, gözlüğümün yanında</Text><BeginOffset>2099</BeginOffset><EndOffset>2130</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bulana kadar sobanın başında durursun</Text><BeginOffset>2132</BeginOffset><EndOffset>2169</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>kadar</Text><BeginOffset>2139</BeginOffset><EndOffset>2144</EndOffset></Span></Conn>
    <Arg1><Span><Text>sobanın başında durursun</Text><BeginOffset>2145</BeginOffset><EndOffset>2169</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bulana</Text><BeginOffset>2132</BeginOffset><EndOffset>2138</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bulana kadar sobanın başında durursun</Text><BeginOffset>2132</BeginOffset><EndOffset>2169</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İçerisi portakal kabuğu ve naftalin kokuyor</Text><BeginOffset>2171</BeginOffset><EndOffset>2214</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>İçerisi portakal kabuğu ve naftalin kokuyor</Text><BeginOffset>2171</BeginOffset><EndOffset>2214</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Duvarlarda, iş makinelerinin sarsıntısından hepsi aynı yana eğilmiş düğün, sünnet, askerlik fotoğrafları asılı</Text><BeginOffset>2216</BeginOffset><EndOffset>2326</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Duvarlarda, iş makinelerinin sarsıntısından hepsi aynı yana eğilmiş düğün, sünnet, askerlik fotoğrafları asılı</Text><BeginOffset>2216</BeginOffset><EndOffset>2326</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kadın gözlüğünü aramak yerine mutfağa geçiyor, çorbayı çiçekli bir kâseye boşaltıp masaya koyuyor</Text><BeginOffset>2328</BeginOffset><EndOffset>2425</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Substitution: Arg1-as-subst" type="EXPLICIT">
    <Conn><Span><Text>yerine</Text><BeginOffset>2351</BeginOffset><EndOffset>2357</EndOffset></Span></Conn>
    <Arg1><Span><Text>mutfağa geçiyor</Text><BeginOffset>2358</BeginOffset><EndOffset>2373</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gözlüğünü aramak</Text><BeginOffset>2334</BeginOffset><EndOffset>2350</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Kadın gözlüğünü aramak yerine mutfağa geçiyor</Text><BeginOffset>2328</BeginOffset><EndOffset>2373</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çorbayı çiçekli bir kâseye boşaltıp masaya koyuyor</Text><BeginOffset>2375</BeginOffset><EndOffset>2425</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>boşaltıp</Text><BeginOffset>2402</BeginOffset><EndOffset>2410</EndOffset></Span></Conn>
    <Arg1><Span><Text>masaya koyuyor</Text><BeginOffset>2411</BeginOffset><EndOffset>2425</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çorbayı çiçekli bir kâseye boşaltıp</Text><BeginOffset>2375</BeginOffset><EndOffset>2410</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>da</Text><BeginOffset>2434</BeginOffset><EndOffset>2436</EndOffset></Span></Conn>
    <Arg1><Span><Text>çorbayı çiçekli bir kâseye boşaltıp masaya koyuyor</Text><BeginOffset>2375</BeginOffset><EndOffset>2425</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yanına</Text><BeginOffset>2427</BeginOffset><EndOffset>2433</EndOffset></Span><Span><Text>bir kaşık, yarım limon, iki dilim ekmek bırakıyor</Text><BeginOffset>2437</BeginOffset><EndOffset>2486</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Yanına da bir kaşık, yarım limon, iki dilim ekmek bırakıyor</Text><BeginOffset>2427</BeginOffset><EndOffset>2486</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kendisi karşıdaki sandalyeye oturuyor ve ellerini kucağında kavuşturuyor</Text><BeginOffset>2488</BeginOffset><EndOffset>2560</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2526</BeginOffset><EndOffset>2528</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kendisi karşıdaki sandalyeye oturuyor</Text><BeginOffset>2488</BeginOffset><EndOffset>2525</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ellerini kucağında kavuşturuyor</Text><BeginOffset>2529</BeginOffset><EndOffset>2560</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>o zaman</Text><BeginOffset>2600</BeginOffset><EndOffset>2607</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kendisi karşıdaki sandalyeye oturuyor ve ellerini kucağında kavuşturuyor</Text><BeginOffset>2488</BeginOffset><EndOffset>2560</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Baran ocağın üstündeki dolu tencereyi</Text><BeginOffset>2562</BeginOffset><EndOffset>2599</EndOffset></Span><Span><Text>fark ediyor</Text><BeginOffset>2608</BeginOffset><EndOffset>2619</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause+Belief: Result+Belief" type="ALTLEX">
    <Conn><Span><Text>Demek ki</Text><BeginOffset>2621</BeginOffset><EndOffset>2629</EndOffset></Span></Conn>
    <Arg1><Span><Text>Baran ocağın üstündeki dolu tencereyi o zaman fark ediyor</Text><BeginOffset>2562</BeginOffset><EndOffset>2619</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kadının çorbaya ihtiyacı yok</Text><BeginOffset>2630</BeginOffset><EndOffset>2658</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Demek ki kadının çorbaya ihtiyacı yok</Text><BeginOffset>2621</BeginOffset><EndOffset>2658</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eskiden bu sokakta kırk iki hane vardı, diyor kadın</Text><BeginOffset>2662</BeginOffset><EndOffset>2713</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Eskiden bu sokakta kırk iki hane vardı, diyor kadın</Text><BeginOffset>2662</BeginOffset><EndOffset>2713</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Akşam olunca kapım kapanmak bilmezdi</Text><BeginOffset>2715</BeginOffset><EndOffset>2751</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>olunca</Text><BeginOffset>2721</BeginOffset><EndOffset>2727</EndOffset></Span></Conn>
    <Arg1><Span><Text>kapım kapanmak bilmezdi</Text><BeginOffset>2728</BeginOffset><EndOffset>2751</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Akşam olunca</Text><BeginOffset>2715</BeginOffset><EndOffset>2727</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>Şimdi</Text><BeginOffset>2753</BeginOffset><EndOffset>2758</EndOffset></Span></Conn>
    <Arg1><Span><Text>Eskiden bu sokakta kırk iki hane vardı, diyor kadın. Akşam olunca kapım kapanmak bilmezdi</Text><BeginOffset>2662</BeginOffset><EndOffset>2751</EndOffset></Span></Arg1>
    <Arg2><Span><Text>müteahhidin avukatından başka gelen yok</Text><BeginOffset>2759</BeginOffset><EndOffset>2798</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT">
    <Conn/>
    <Arg1><Span><Text>Şimdi müteahhidin avukatından başka gelen yok</Text><BeginOffset>2753</BeginOffset><EndOffset>2798</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O da bir şey yemiyor, çünkü perhizdeymiş</Text><BeginOffset>2800</BeginOffset><EndOffset>2840</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>2822</BeginOffset><EndOffset>2827</EndOffset></Span></Conn>
    <Arg1><Span><Text>O da bir şey yemiyor</Text><BeginOffset>2800</BeginOffset><EndOffset>2820</EndOffset></Span></Arg1>
    <Arg2><Span><Text>perhizdeymiş</Text><BeginOffset>2828</BeginOffset><EndOffset>2840</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>O da bir şey yemiyor, çünkü perhizdeymiş</Text><BeginOffset>2800</BeginOffset><EndOffset>2840</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sen niye vermedin evi</Text><BeginOffset>2844</BeginOffset><EndOffset>2865</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Sen niye vermedin evi</Text><BeginOffset>2844</BeginOffset><EndOffset>2865</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Büyük oğlan yirmi altı sene önce bir sabah çıktı, bir daha haber alamadık</Text><BeginOffset>2869</BeginOffset><EndOffset>2942</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Büyük oğlan yirmi altı sene önce bir sabah çıktı</Text><BeginOffset>2869</BeginOffset><EndOffset>2917</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir daha haber alamadık</Text><BeginOffset>2919</BeginOffset><EndOffset>2942</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Büyük oğlan yirmi altı sene önce bir sabah çıktı, bir daha haber alamadık</Text><BeginOffset>2869</BeginOffset><EndOffset>2942</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dönecek olsa beni otuzuncu katta nasıl bulsun</Text><BeginOffset>2944</BeginOffset><EndOffset>2989</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>olsa</Text><BeginOffset>2952</BeginOffset><EndOffset>2956</EndOffset></Span></Conn>
    <Arg1><Span><Text>beni otuzuncu katta nasıl bulsun</Text><BeginOffset>2957</BeginOffset><EndOffset>2989</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dönecek olsa</Text><BeginOffset>2944</BeginOffset><EndOffset>2956</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Dönecek olsa beni otuzuncu katta nasıl bulsun</Text><BeginOffset>2944</BeginOffset><EndOffset>2989</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir tek bu kapıyı biliyor</Text><BeginOffset>2991</BeginOffset><EndOffset>3016</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bir tek bu kapıyı biliyor</Text><BeginOffset>2991</BeginOffset><EndOffset>3016</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Cebindeki telefon kısa aralıklarla, azarlarcasına ötüyor</Text><BeginOffset>3018</BeginOffset><EndOffset>3074</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Similarity" type="EXPLICIT">
    <Conn><Span><Text>azarlarcasına</Text><BeginOffset>3054</BeginOffset><EndOffset>3067</EndOffset></Span></Conn>
    <Arg1><Span><Text>ötüyor</Text><BeginOffset>3068</BeginOffset><EndOffset>3074</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kısa aralıklarla, azarlarcasına</Text><BeginOffset>3036</BeginOffset><EndOffset>3067</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Cebindeki telefon kısa aralıklarla, azarlarcasına ötüyor</Text><BeginOffset>3018</BeginOffset><EndOffset>3074</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sistem, kuryenin dokuz dakikadır hareket etmediğini tespit etmiş, bir sorun olup olmadığını soruyor</Text><BeginOffset>3076</BeginOffset><EndOffset>3175</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Sistem, kuryenin dokuz dakikadır hareket etmediğini tespit etmiş, bir sorun olup olmadığını soruyor</Text><BeginOffset>3076</BeginOffset><EndOffset>3175</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ekranda üç seçenek var: kaza, arıza, müşteriye ulaşılamıyor</Text><BeginOffset>3177</BeginOffset><EndOffset>3236</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Ekranda üç seçenek var: kaza, arıza, müşteriye ulaşılamıyor</Text><BeginOffset>3177</BeginOffset><EndOffset>3236</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hiçbiri uymuyor</Text><BeginOffset>3238</BeginOffset><EndOffset>3253</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Hiçbiri uymuyor</Text><BeginOffset>3238</BeginOffset><EndOffset>3253</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gece yarısına dört dakika kalmış, yani kodu şimdi girerse prim hâlâ onun</Text><BeginOffset>3255</BeginOffset><EndOffset>3327</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Equivalence; Contingency: Cause+Belief: Result+Belief" type="EXPLICIT">
    <Conn><Span><Text>yani</Text><BeginOffset>3289</BeginOffset><EndOffset>3293</EndOffset></Span></Conn>
    <Arg1><Span><Text>Gece yarısına dört dakika kalmış</Text><BeginOffset>3255</BeginOffset><EndOffset>3287</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kodu şimdi girerse prim hâlâ onun</Text><BeginOffset>3294</BeginOffset><EndOffset>3327</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>girerse</Text><BeginOffset>3305</BeginOffset><EndOffset>3312</EndOffset></Span></Conn>
    <Arg1><Span><Text>prim hâlâ onun</Text><BeginOffset>3313</BeginOffset><EndOffset>3327</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yani kodu şimdi girerse</Text><BeginOffset>3289</BeginOffset><EndOffset>3312</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Gece yarısına dört dakika kalmış, yani kodu şimdi girerse prim hâlâ onun</Text><BeginOffset>3255</BeginOffset><EndOffset>3327</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Baran telefona, sonra kâseden yükselen buhara bakıyor</Text><BeginOffset>3329</BeginOffset><EndOffset>3382</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="IMPLICIT" inserted="bu sırada">
    <Conn/>
    <Arg1><Span><Text>Baran telefona, sonra kâseden yükselen buhara bakıyor</Text><BeginOffset>3329</BeginOffset><EndOffset>3382</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Siverek'teki annesini en son ne zaman aradığını hatırlamaya çalışıyor, fakat çıkaramıyor</Text><BeginOffset>3384</BeginOffset><EndOffset>3472</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>fakat</Text><BeginOffset>3455</BeginOffset><EndOffset>3460</EndOffset></Span></Conn>
    <Arg1><Span><Text>Siverek'teki annesini en son ne zaman aradığını hatırlamaya çalışıyor</Text><BeginOffset>3384</BeginOffset><EndOffset>3453</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çıkaramıyor</Text><BeginOffset>3461</BeginOffset><EndOffset>3472</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonunda">
    <Conn/>
    <Arg1><Span><Text>Siverek'teki annesini en son ne zaman aradığını hatırlamaya çalışıyor, fakat çıkaramıyor</Text><BeginOffset>3384</BeginOffset><EndOffset>3472</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aleti ters çevirip muşambanın üstüne bırakıyor ve limonu sıkıyor</Text><BeginOffset>3474</BeginOffset><EndOffset>3538</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>çevirip</Text><BeginOffset>3485</BeginOffset><EndOffset>3492</EndOffset></Span></Conn>
    <Arg1><Span><Text>muşambanın üstüne bırakıyor</Text><BeginOffset>3493</BeginOffset><EndOffset>3520</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aleti ters çevirip</Text><BeginOffset>3474</BeginOffset><EndOffset>3492</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3521</BeginOffset><EndOffset>3523</EndOffset></Span></Conn>
    <Arg1><Span><Text>Aleti ters çevirip muşambanın üstüne bırakıyor</Text><BeginOffset>3474</BeginOffset><EndOffset>3520</EndOffset></Span></Arg1>
    <Arg2><Span><Text>limonu sıkıyor</Text><BeginOffset>3524</BeginOffset><EndOffset>3538</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="IMPLICIT" inserted="bu sırada">
    <Conn/>
    <Arg1><Span><Text>Aleti ters çevirip muşambanın üstüne bırakıyor ve limonu sıkıyor</Text><BeginOffset>3474</BeginOffset><EndOffset>3538</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kadın onun ilk kaşığı yutmasını bekliyor</Text><BeginOffset>3540</BeginOffset><EndOffset>3580</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Ardından</Text><BeginOffset>3582</BeginOffset><EndOffset>3590</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kadın onun ilk kaşığı yutmasını bekliyor</Text><BeginOffset>3540</BeginOffset><EndOffset>3580</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hiçbir yere bakmadan, dört haneli kodu ezberinden söylüyor</Text><BeginOffset>3592</BeginOffset><EndOffset>3650</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>bakmadan</Text><BeginOffset>3604</BeginOffset><EndOffset>3612</EndOffset></Span></Conn>
    <Arg1><Span><Text>dört haneli kodu ezberinden söylüyor</Text><BeginOffset>3614</BeginOffset><EndOffset>3650</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ardından, hiçbir yere bakmadan</Text><BeginOffset>3582</BeginOffset><EndOffset>3612</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="IMPLICIT" inserted="o sırada">
    <Conn/>
    <Arg1><Span><Text>Ardından, hiçbir yere bakmadan, dört haneli kodu ezberinden söylüyor</Text><BeginOffset>3582</BeginOffset><EndOffset>3650</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Duvardaki saate göre on ikiye bir var</Text><BeginOffset>3652</BeginOffset><EndOffset>3689</EndOffset></Span></Arg2>
  </Relation>
</Document>
