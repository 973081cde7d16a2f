<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="news" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>rağmen</Text><BeginOffset>102</BeginOffset><EndOffset>108</EndOffset></Span></Conn>
    <Arg1><Span><Text>gırgır teknelerinin büyük bölümü ağlarını toplayıp limana çekildi</Text><BeginOffset>109</BeginOffset><EndOffset>174</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Karadeniz'de av sezonunun bitmesine iki ay olmasına</Text><BeginOffset>50</BeginOffset><EndOffset>101</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>toplayıp</Text><BeginOffset>151</BeginOffset><EndOffset>159</EndOffset></Span></Conn>
    <Arg1><Span><Text>limana çekildi</Text><BeginOffset>160</BeginOffset><EndOffset>174</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ağlarını toplayıp</Text><BeginOffset>142</BeginOffset><EndOffset>159</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Karadeniz'de av sezonunun bitmesine iki ay olmasına rağmen gırgır teknelerinin büyük bölümü ağlarını toplayıp limana çekildi</Text><BeginOffset>50</BeginOffset><EndOffset>174</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Karaburun Balık Hali'ne eylülden bu yana giren hamsi miktarı, geçen sezonun aynı dönemindeki 9 bin tondan 3 bin 400 tona düştü</Text><BeginOffset>176</BeginOffset><EndOffset>302</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>azalınca</Text><BeginOffset>308</BeginOffset><EndOffset>316</EndOffset></Span></Conn>
    <Arg1><Span><Text>fiyatlar da katlandı</Text><BeginOffset>317</BeginOffset><EndOffset>337</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Arz azalınca</Text><BeginOffset>304</BeginOffset><EndOffset>316</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="IMPLICIT">
    <Conn/>
    <Arg1><Span><Text>Karaburun Balık Hali'ne eylülden bu yana giren hamsi miktarı, geçen sezonun aynı dönemindeki 9 bin tondan 3 bin 400 tona düştü</Text><BeginOffset>176</BeginOffset><EndOffset>302</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Arz azalınca fiyatlar da katlandı</Text><BeginOffset>304</BeginOffset><EndOffset>337</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Arz azalınca fiyatlar da katlandı</Text><BeginOffset>304</BeginOffset><EndOffset>337</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Geçen kış kilosu 70 liraya satılan hamsi, bu hafta tezgâhlarda 220 liradan alıcı buldu</Text><BeginOffset>339</BeginOffset><EndOffset>425</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Geçen kış kilosu 70 liraya satılan hamsi, bu hafta tezgâhlarda 220 liradan alıcı buldu</Text><BeginOffset>339</BeginOffset><EndOffset>425</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Palamut sezon başında yüzleri güldürmüştü ancak onun da bolluğu üç hafta sürdü</Text><BeginOffset>427</BeginOffset><EndOffset>505</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ancak</Text><BeginOffset>469</BeginOffset><EndOffset>474</EndOffset></Span></Conn>
    <Arg1><Span><Text>Palamut sezon başında yüzleri güldürmüştü</Text><BeginOffset>427</BeginOffset><EndOffset>468</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onun da bolluğu üç hafta sürdü</Text><BeginOffset>475</BeginOffset><EndOffset>505</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Palamut sezon başında yüzleri güldürmüştü ancak onun da bolluğu üç hafta sürdü</Text><BeginOffset>427</BeginOffset><EndOffset>505</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Karaburun Su Ürünleri Kooperatifi Başkanı Temel Yazıcıoğlu, büyük bir teknenin denize açılmak için her gece yaklaşık bir ton mazot yaktığını ve otuz tayfaya yemek çıkardığını belirterek, "Sabaha kadar dolaşıyoruz, kırk kasayla dönüyoruz</Text><BeginOffset>507</BeginOffset><EndOffset>743</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>601</BeginOffset><EndOffset>605</EndOffset></Span></Conn>
    <Arg1><Span><Text>her gece yaklaşık bir ton mazot yaktığını ve otuz tayfaya yemek çıkardığını</Text><BeginOffset>606</BeginOffset><EndOffset>681</EndOffset></Span></Arg1>
    <Arg2><Span><Text>denize açılmak</Text><BeginOffset>586</BeginOffset><EndOffset>600</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>648</BeginOffset><EndOffset>650</EndOffset></Span></Conn>
    <Arg1><Span><Text>her gece yaklaşık bir ton mazot yaktığını</Text><BeginOffset>606</BeginOffset><EndOffset>647</EndOffset></Span></Arg1>
    <Arg2><Span><Text>otuz tayfaya yemek çıkardığını</Text><BeginOffset>651</BeginOffset><EndOffset>681</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>belirterek</Text><BeginOffset>682</BeginOffset><EndOffset>692</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sabaha kadar dolaşıyoruz, kırk kasayla dönüyoruz. Tuttuğumuz balık yaktığımız yakıtı karşılamıyor. Limanda yatarsak daha az zarar ediyoruz. Tayfalar pay usulü çalıştığı için çoğu memleketine eli boş döndü" dedi</Text><BeginOffset>695</BeginOffset><EndOffset>905</EndOffset></Span></Arg1>
    <Arg2><Span><Text>büyük bir teknenin denize açılmak için her gece yaklaşık bir ton mazot yaktığını ve otuz tayfaya yemek çıkardığını belirterek</Text><BeginOffset>567</BeginOffset><EndOffset>692</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Sabaha kadar dolaşıyoruz</Text><BeginOffset>695</BeginOffset><EndOffset>719</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kırk kasayla dönüyoruz</Text><BeginOffset>721</BeginOffset><EndOffset>743</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="yani">
    <Conn/>
    <Arg1><Span><Text>Sabaha kadar dolaşıyoruz, kırk kasayla dönüyoruz</Text><BeginOffset>695</BeginOffset><EndOffset>743</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tuttuğumuz balık yaktığımız yakıtı karşılamıyor</Text><BeginOffset>745</BeginOffset><EndOffset>792</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Tuttuğumuz balık yaktığımız yakıtı karşılamıyor</Text><BeginOffset>745</BeginOffset><EndOffset>792</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Limanda yatarsak daha az zarar ediyoruz</Text><BeginOffset>794</BeginOffset><EndOffset>833</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>yatarsak</Text><BeginOffset>802</BeginOffset><EndOffset>810</EndOffset></Span></Conn>
    <Arg1><Span><Text>daha az zarar ediyoruz</Text><BeginOffset>811</BeginOffset><EndOffset>833</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Limanda yatarsak</Text><BeginOffset>794</BeginOffset><EndOffset>810</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Limanda yatarsak daha az zarar ediyoruz</Text><BeginOffset>794</BeginOffset><EndOffset>833</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tayfalar pay usulü çalıştığı için çoğu memleketine eli boş döndü" dedi</Text><BeginOffset>835</BeginOffset><EndOffset>905</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>864</BeginOffset><EndOffset>868</EndOffset></Span></Conn>
    <Arg1><Span><Text>çoğu memleketine eli boş döndü</Text><BeginOffset>869</BeginOffset><EndOffset>899</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tayfalar pay usulü çalıştığı</Text><BeginOffset>835</BeginOffset><EndOffset>863</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Tayfalar pay usulü çalıştığı için çoğu memleketine eli boş döndü" dedi</Text><BeginOffset>835</BeginOffset><EndOffset>905</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Reislerin sezon öncesinde komisyonculardan yüklü avans aldığını anımsatan Yazıcıoğlu, borçlar yapılandırılmadığı takdirde en az on teknenin satılacağını ya da Batı Afrika sularına gideceğini ifade etti</Text><BeginOffset>907</BeginOffset><EndOffset>1108</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Negative-condition: Arg2-as-negcond" type="EXPLICIT">
    <Conn><Span><Text>takdirde</Text><BeginOffset>1020</BeginOffset><EndOffset>1028</EndOffset></Span></Conn>
    <Arg1><Span><Text>en az on teknenin satılacağını ya da Batı Afrika sularına gideceğini</Text><BeginOffset>1029</BeginOffset><EndOffset>1097</EndOffset></Span></Arg1>
    <Arg2><Span><Text>borçlar yapılandırılmadığı</Text><BeginOffset>993</BeginOffset><EndOffset>1019</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Disjunction" type="EXPLICIT">
    <Conn><Span><Text>ya da</Text><BeginOffset>1060</BeginOffset><EndOffset>1065</EndOffset></Span></Conn>
    <Arg1><Span><Text>en az on teknenin satılacağını</Text><BeginOffset>1029</BeginOffset><EndOffset>1059</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Batı Afrika sularına gideceğini</Text><BeginOffset>1066</BeginOffset><EndOffset>1097</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Reislerin sezon öncesinde komisyonculardan yüklü avans aldığını anımsatan Yazıcıoğlu, borçlar yapılandırılmadığı takdirde en az on teknenin satılacağını ya da Batı Afrika sularına gideceğini ifade etti</Text><BeginOffset>907</BeginOffset><EndOffset>1108</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bilim insanları düşüşü öncelikle deniz suyunun geç soğumasına bağlıyor</Text><BeginOffset>1110</BeginOffset><EndOffset>1180</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bilim insanları düşüşü öncelikle deniz suyunun geç soğumasına bağlıyor</Text><BeginOffset>1110</BeginOffset><EndOffset>1180</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Deniz bilimleri fakültesi öğretim üyesi Prof. Dr. Nermin Aksoylu, hamsinin su belli bir sıcaklığın altına indiğinde sürü oluşturduğunu ve kışlamak üzere güney kıyılarına yöneldiğini anlattı</Text><BeginOffset>1182</BeginOffset><EndOffset>1371</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>indiğinde</Text><BeginOffset>1288</BeginOffset><EndOffset>1297</EndOffset></Span></Conn>
    <Arg1><Span><Text>sürü oluşturduğunu ve kışlamak üzere güney kıyılarına yöneldiğini</Text><BeginOffset>1298</BeginOffset><EndOffset>1363</EndOffset></Span></Arg1>
    <Arg2><Span><Text>su belli bir sıcaklığın altına indiğinde</Text><BeginOffset>1257</BeginOffset><EndOffset>1297</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1317</BeginOffset><EndOffset>1319</EndOffset></Span></Conn>
    <Arg1><Span><Text>sürü oluşturduğunu</Text><BeginOffset>1298</BeginOffset><EndOffset>1316</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kışlamak üzere güney kıyılarına yöneldiğini</Text><BeginOffset>1320</BeginOffset><EndOffset>1363</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>üzere</Text><BeginOffset>1329</BeginOffset><EndOffset>1334</EndOffset></Span></Conn>
    <Arg1><Span><Text>güney kıyılarına yöneldiğini</Text><BeginOffset>1335</BeginOffset><EndOffset>1363</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve kışlamak</Text><BeginOffset>1317</BeginOffset><EndOffset>1328</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Deniz bilimleri fakültesi öğretim üyesi Prof. Dr. Nermin Aksoylu, hamsinin su belli bir sıcaklığın altına indiğinde sürü oluşturduğunu ve kışlamak üzere güney kıyılarına yöneldiğini anlattı</Text><BeginOffset>1182</BeginOffset><EndOffset>1371</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu yıl kasım ayında yüzey suyunun mevsim ortalamasından üç derece sıcak ölçüldüğünü, dolayısıyla balığın dağınık kaldığını kaydeden Aksoylu, "Sürüler aralıkta toplandı fakat bizim kıyılarımızda oyalanmadan doğuya geçti</Text><BeginOffset>1373</BeginOffset><EndOffset>1591</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>dolayısıyla</Text><BeginOffset>1458</BeginOffset><EndOffset>1469</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu yıl kasım ayında yüzey suyunun mevsim ortalamasından üç derece sıcak ölçüldüğünü</Text><BeginOffset>1373</BeginOffset><EndOffset>1456</EndOffset></Span></Arg1>
    <Arg2><Span><Text>balığın dağınık kaldığını</Text><BeginOffset>1470</BeginOffset><EndOffset>1495</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>fakat</Text><BeginOffset>1541</BeginOffset><EndOffset>1546</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sürüler aralıkta toplandı</Text><BeginOffset>1515</BeginOffset><EndOffset>1540</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bizim kıyılarımızda oyalanmadan doğuya geçti</Text><BeginOffset>1547</BeginOffset><EndOffset>1591</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>oyalanmadan</Text><BeginOffset>1567</BeginOffset><EndOffset>1578</EndOffset></Span></Conn>
    <Arg1><Span><Text>doğuya geçti</Text><BeginOffset>1579</BeginOffset><EndOffset>1591</EndOffset></Span></Arg1>
    <Arg2><Span><Text>fakat bizim kıyılarımızda oyalanmadan</Text><BeginOffset>1541</BeginOffset><EndOffset>1578</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Yine de</Text><BeginOffset>1593</BeginOffset><EndOffset>1600</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu yıl kasım ayında yüzey suyunun mevsim ortalamasından üç derece sıcak ölçüldüğünü, dolayısıyla balığın dağınık kaldığını kaydeden Aksoylu, "Sürüler aralıkta toplandı fakat bizim kıyılarımızda oyalanmadan doğuya geçti</Text><BeginOffset>1373</BeginOffset><EndOffset>1591</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bütün suçu iklime atamayız</Text><BeginOffset>1601</BeginOffset><EndOffset>1627</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause+Belief: Reason+Belief" type="EXPLICIT">
    <Conn><Span><Text>Çünkü</Text><BeginOffset>1629</BeginOffset><EndOffset>1634</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yine de bütün suçu iklime atamayız</Text><BeginOffset>1593</BeginOffset><EndOffset>1627</EndOffset></Span></Arg1>
    <Arg2><Span><Text>filomuz, bu denizin besleyebileceğinden çok daha büyük" değerlendirmesinde bulundu</Text><BeginOffset>1635</BeginOffset><EndOffset>1717</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Yine de bütün suçu iklime atamayız. Çünkü filomuz, bu denizin besleyebileceğinden çok daha büyük" değerlendirmesinde bulundu</Text><BeginOffset>1593</BeginOffset><EndOffset>1717</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aksoylu, halden aldıkları örneklerde her üç balıktan birinin yasal boyun altında çıktığına işaret ederek, şöyle devam etti</Text><BeginOffset>1719</BeginOffset><EndOffset>1841</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ederek</Text><BeginOffset>1817</BeginOffset><EndOffset>1823</EndOffset></Span></Conn>
    <Arg1><Span><Text>şöyle devam etti</Text><BeginOffset>1825</BeginOffset><EndOffset>1841</EndOffset></Span></Arg1>
    <Arg2><Span><Text>halden aldıkları örneklerde her üç balıktan birinin yasal boyun altında çıktığına işaret ederek</Text><BeginOffset>1728</BeginOffset><EndOffset>1823</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Aksoylu, halden aldıkları örneklerde her üç balıktan birinin yasal boyun altında çıktığına işaret ederek, şöyle devam etti</Text><BeginOffset>1719</BeginOffset><EndOffset>1841</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunlar daha bir kez bile yumurtlamadan yakalanmış yavrular</Text><BeginOffset>1844</BeginOffset><EndOffset>1902</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>yumurtlamadan</Text><BeginOffset>1869</BeginOffset><EndOffset>1882</EndOffset></Span></Conn>
    <Arg1><Span><Text>yakalanmış yavrular</Text><BeginOffset>1883</BeginOffset><EndOffset>1902</EndOffset></Span></Arg1>
    <Arg2><Span><Text>daha bir kez bile yumurtlamadan</Text><BeginOffset>1851</BeginOffset><EndOffset>1882</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="IMPLICIT" inserted="üstelik">
    <Conn/>
    <Arg1><Span><Text>Bunlar daha bir kez bile yumurtlamadan yakalanmış yavrular</Text><BeginOffset>1844</BeginOffset><EndOffset>1902</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tezgâha konamayacak kadar küçük olanlar un ve yağ fabrikalarına gidiyor, sonra da çiftliklerdeki levreğe yem oluyor</Text><BeginOffset>1904</BeginOffset><EndOffset>2019</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>sonra da</Text><BeginOffset>1977</BeginOffset><EndOffset>1985</EndOffset></Span></Conn>
    <Arg1><Span><Text>Tezgâha konamayacak kadar küçük olanlar un ve yağ fabrikalarına gidiyor</Text><BeginOffset>1904</BeginOffset><EndOffset>1975</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çiftliklerdeki levreğe yem oluyor</Text><BeginOffset>1986</BeginOffset><EndOffset>2019</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Level-of-detail: Arg1-as-detail" type="EXPLICIT">
    <Conn><Span><Text>Yani</Text><BeginOffset>2021</BeginOffset><EndOffset>2025</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunlar daha bir kez bile yumurtlamadan yakalanmış yavrular. Tezgâha konamayacak kadar küçük olanlar un ve yağ fabrikalarına gidiyor, sonra da çiftliklerdeki levreğe yem oluyor</Text><BeginOffset>1844</BeginOffset><EndOffset>2019</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gelecek yılın hamsisini bugünden harcıyoruz</Text><BeginOffset>2026</BeginOffset><EndOffset>2069</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Yani gelecek yılın hamsisini bugünden harcıyoruz</Text><BeginOffset>2021</BeginOffset><EndOffset>2069</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eskiden balığın kaçma şansı vardı</Text><BeginOffset>2071</BeginOffset><EndOffset>2104</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Asynchronous: Precedence; Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>Şimdi</Text><BeginOffset>2106</BeginOffset><EndOffset>2111</EndOffset></Span></Conn>
    <Arg1><Span><Text>Eskiden balığın kaçma şansı vardı</Text><BeginOffset>2071</BeginOffset><EndOffset>2104</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tekneler sürüyü kilometrelerce öteden ekranda görüyor</Text><BeginOffset>2112</BeginOffset><EndOffset>2165</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="yine de">
    <Conn/>
    <Arg1><Span><Text>Şimdi tekneler sürüyü kilometrelerce öteden ekranda görüyor</Text><BeginOffset>2106</BeginOffset><EndOffset>2165</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İyi haber, hamsinin çok hızlı üreyen bir tür olması</Text><BeginOffset>2167</BeginOffset><EndOffset>2218</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>İyi haber, hamsinin çok hızlı üreyen bir tür olması</Text><BeginOffset>2167</BeginOffset><EndOffset>2218</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İki yıl nefes aldırsak stok kendini toparlar</Text><BeginOffset>2220</BeginOffset><EndOffset>2264</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>aldırsak</Text><BeginOffset>2234</BeginOffset><EndOffset>2242</EndOffset></Span></Conn>
    <Arg1><Span><Text>stok kendini toparlar</Text><BeginOffset>2243</BeginOffset><EndOffset>2264</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İki yıl nefes aldırsak</Text><BeginOffset>2220</BeginOffset><EndOffset>2242</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="IMPLICIT">
    <Conn/>
    <Arg1><Span><Text>Çünkü filomuz, bu denizin besleyebileceğinden çok daha büyük" değerlendirmesinde bulundu.
Aksoylu, halden aldıkları örneklerde her üç balıktan birinin yasal boyun altında çıktığına işaret ederek, şöyle devam etti:
"Bunlar daha bir kez bile yumurtlamadan yakalanmış yavrular. Tezgâha konamayacak kadar küçük olanlar un ve yağ fabrikalarına gidiyor, sonra da çiftliklerdeki levreğe yem oluyor. Yani gelecek yılın hamsisini bugünden harcıyoruz. Eskiden balığın kaçma şansı vardı. Şimdi tekneler sürüyü kilometrelerce öteden ekranda görüyor. İyi haber, hamsinin çok hızlı üreyen bir tür olması. İki yıl nefes aldırsak stok kendini toparlar</Text><BeginOffset>1629</BeginOffset><EndOffset>2264</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Küçük tekne sahipleri de büyük filodan şikâyetçi</Text><BeginOffset>2267</BeginOffset><EndOffset>2315</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Küçük tekne sahipleri de büyük filodan şikâyetçi</Text><BeginOffset>2267</BeginOffset><EndOffset>2315</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yedi metrelik kayığıyla otuz beş yıldır mezgit ve barbun avlayan Dursun Kalafat, gırgırların geceleri takip cihazlarını kapatarak yasak sığlıklara girdiğini öne sürdü</Text><BeginOffset>2317</BeginOffset><EndOffset>2483</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>kapatarak</Text><BeginOffset>2437</BeginOffset><EndOffset>2446</EndOffset></Span></Conn>
    <Arg1><Span><Text>yasak sığlıklara girdiğini öne sürdü</Text><BeginOffset>2447</BeginOffset><EndOffset>2483</EndOffset></Span></Arg1>
    <Arg2><Span><Text>geceleri takip cihazlarını kapatarak</Text><BeginOffset>2410</BeginOffset><EndOffset>2446</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Yedi metrelik kayığıyla otuz beş yıldır mezgit ve barbun avlayan Dursun Kalafat, gırgırların geceleri takip cihazlarını kapatarak yasak sığlıklara girdiğini öne sürdü</Text><BeginOffset>2317</BeginOffset><EndOffset>2483</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu sezon iki takım ağının parçalandığını söyleyen Kalafat, "İhbar ediyoruz ama bot gelene kadar çekip gidiyorlar</Text><BeginOffset>2485</BeginOffset><EndOffset>2597</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>2560</BeginOffset><EndOffset>2563</EndOffset></Span></Conn>
    <Arg1><Span><Text>İhbar ediyoruz</Text><BeginOffset>2545</BeginOffset><EndOffset>2559</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bot gelene kadar çekip gidiyorlar</Text><BeginOffset>2564</BeginOffset><EndOffset>2597</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>kadar</Text><BeginOffset>2575</BeginOffset><EndOffset>2580</EndOffset></Span></Conn>
    <Arg1><Span><Text>çekip gidiyorlar</Text><BeginOffset>2581</BeginOffset><EndOffset>2597</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ama bot gelene</Text><BeginOffset>2560</BeginOffset><EndOffset>2574</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="IMPLICIT" inserted="üstelik">
    <Conn/>
    <Arg1><Span><Text>İhbar ediyoruz ama bot gelene kadar çekip gidiyorlar</Text><BeginOffset>2545</BeginOffset><EndOffset>2597</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yakalansalar bile cezayı bir gecede çıkarıyorlar</Text><BeginOffset>2599</BeginOffset><EndOffset>2647</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Yakalansalar bile</Text><BeginOffset>2599</BeginOffset><EndOffset>2616</EndOffset></Span></Conn>
    <Arg1><Span><Text>cezayı bir gecede çıkarıyorlar</Text><BeginOffset>2617</BeginOffset><EndOffset>2647</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yakalansalar</Text><BeginOffset>2599</BeginOffset><EndOffset>2611</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>İhbar ediyoruz ama bot gelene kadar çekip gidiyorlar. Yakalansalar bile cezayı bir gecede çıkarıyorlar</Text><BeginOffset>2545</BeginOffset><EndOffset>2647</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Oğlum bu işi yapmasın diye onu zorla okuttum" diye konuştu</Text><BeginOffset>2649</BeginOffset><EndOffset>2707</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>diye</Text><BeginOffset>2671</BeginOffset><EndOffset>2675</EndOffset></Span></Conn>
    <Arg1><Span><Text>onu zorla okuttum" diye konuştu</Text><BeginOffset>2676</BeginOffset><EndOffset>2707</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Oğlum bu işi yapmasın</Text><BeginOffset>2649</BeginOffset><EndOffset>2670</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>2726</BeginOffset><EndOffset>2729</EndOffset></Span></Conn>
    <Arg1><Span><Text>Küçük tekne sahipleri de büyük filodan şikâyetçi. Yedi metrelik kayığıyla otuz beş yıldır mezgit ve barbun avlayan Dursun Kalafat, gırgırların geceleri takip cihazlarını kapatarak yasak sığlıklara girdiğini öne sürdü. Bu sezon iki takım ağının parçalandığını söyleyen Kalafat, "İhbar ediyoruz ama bot gelene kadar çekip gidiyorlar. Yakalansalar bile cezayı bir gecede çıkarıyorlar. Oğlum bu işi yapmasın diye onu zorla okuttum" diye konuştu</Text><BeginOffset>2267</BeginOffset><EndOffset>2707</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gırgır sahipleri</Text><BeginOffset>2709</BeginOffset><EndOffset>2725</EndOffset></Span><Span><Text>birkaç kişinin hatasının bütün sektöre mal edilemeyeceğini savunuyor</Text><BeginOffset>2730</BeginOffset><EndOffset>2798</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="IMPLICIT">
    <Conn/>
    <Arg1><Span><Text>Küçük tekne sahipleri de büyük filodan şikâyetçi. Yedi metrelik kayığıyla otuz beş yıldır mezgit ve barbun avlayan Dursun Kalafat, gırgırların geceleri takip cihazlarını kapatarak yasak sığlıklara girdiğini öne sürdü. Bu sezon iki takım ağının parçalandığını söyleyen Kalafat, "İhbar ediyoruz ama bot gelene kadar çekip gidiyorlar. Yakalansalar bile cezayı bir gecede çıkarıyorlar. Oğlum bu işi yapmasın diye onu zorla okuttum" diye konuştu. Gırgır sahipleri ise birkaç kişinin hatasının bütün sektöre mal edilemeyeceğini savunuyor</Text><BeginOffset>2267</BeginOffset><EndOffset>2798</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kıtlık karadaki işletmeleri de vurdu</Text><BeginOffset>2800</BeginOffset><EndOffset>2836</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Kıtlık karadaki işletmeleri de vurdu</Text><BeginOffset>2800</BeginOffset><EndOffset>2836</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlçedeki dört balık unu fabrikasından üçü hammadde bulamayınca işçilerini ücretsiz izne çıkardı</Text><BeginOffset>2838</BeginOffset><EndOffset>2933</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>bulamayınca</Text><BeginOffset>2889</BeginOffset><EndOffset>2900</EndOffset></Span></Conn>
    <Arg1><Span><Text>işçilerini ücretsiz izne çıkardı</Text><BeginOffset>2901</BeginOffset><EndOffset>2933</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hammadde bulamayınca</Text><BeginOffset>2880</BeginOffset><EndOffset>2900</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>İlçedeki dört balık unu fabrikasından üçü hammadde bulamayınca işçilerini ücretsiz izne çıkardı</Text><BeginOffset>2838</BeginOffset><EndOffset>2933</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Buz imalathaneleri ile köpük kasa üreticileri yarı kapasiteyle çalışıyor</Text><BeginOffset>2935</BeginOffset><EndOffset>3007</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Buz imalathaneleri ile köpük kasa üreticileri yarı kapasiteyle çalışıyor</Text><BeginOffset>2935</BeginOffset><EndOffset>3007</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çarşıda balık satan Nazmi Bayraktutan, eskiden kasayla alışveriş yapan müşterilerin yarım kilo isterken bile iki kez düşündüğünü dile getirdi</Text><BeginOffset>3009</BeginOffset><EndOffset>3150</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>isterken bile</Text><BeginOffset>3104</BeginOffset><EndOffset>3117</EndOffset></Span></Conn>
    <Arg1><Span><Text>iki kez düşündüğünü dile getirdi</Text><BeginOffset>3118</BeginOffset><EndOffset>3150</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yarım kilo isterken</Text><BeginOffset>3093</BeginOffset><EndOffset>3112</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Çarşıda balık satan Nazmi Bayraktutan, eskiden kasayla alışveriş yapan müşterilerin yarım kilo isterken bile iki kez düşündüğünü dile getirdi</Text><BeginOffset>3009</BeginOffset><EndOffset>3150</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tezgâhlardaki boşluğu ithal uskumru ile çiftlik alabalığı dolduruyor</Text><BeginOffset>3152</BeginOffset><EndOffset>3220</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>Tezgâhlardaki boşluğu ithal uskumru ile çiftlik alabalığı dolduruyor</Text><BeginOffset>3152</BeginOffset><EndOffset>3220</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Belediye, her yıl şubat ayında düzenlediği ve iki ton balığın ücretsiz dağıtıldığı hamsi şenliğini bu yıl iptal etti</Text><BeginOffset>3222</BeginOffset><EndOffset>3338</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3265</BeginOffset><EndOffset>3267</EndOffset></Span></Conn>
    <Arg1><Span><Text>Belediye, her yıl şubat ayında düzenlediği</Text><BeginOffset>3222</BeginOffset><EndOffset>3264</EndOffset></Span></Arg1>
    <Arg2><Span><Text>iki ton balığın ücretsiz dağıtıldığı</Text><BeginOffset>3268</BeginOffset><EndOffset>3304</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Belediye, her yıl şubat ayında düzenlediği ve iki ton balığın ücretsiz dağıtıldığı hamsi şenliğini bu yıl iptal etti</Text><BeginOffset>3222</BeginOffset><EndOffset>3338</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İl tarım müdürlüğünden alınan bilgiye göre sezon boyunca yapılan 1240 denetimde 86 ton küçük boy balığa el konuldu ve 31 tekneye para cezası kesildi</Text><BeginOffset>3340</BeginOffset><EndOffset>3488</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3455</BeginOffset><EndOffset>3457</EndOffset></Span></Conn>
    <Arg1><Span><Text>İl tarım müdürlüğünden alınan bilgiye göre sezon boyunca yapılan 1240 denetimde 86 ton küçük boy balığa el konuldu</Text><BeginOffset>3340</BeginOffset><EndOffset>3454</EndOffset></Span></Arg1>
    <Arg2><Span><Text>31 tekneye para cezası kesildi</Text><BeginOffset>3458</BeginOffset><EndOffset>3488</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ayrıca</Text><BeginOffset>3490</BeginOffset><EndOffset>3496</EndOffset></Span></Conn>
    <Arg1><Span><Text>İl tarım müdürlüğünden alınan bilgiye göre sezon boyunca yapılan 1240 denetimde 86 ton küçük boy balığa el konuldu ve 31 tekneye para cezası kesildi</Text><BeginOffset>3340</BeginOffset><EndOffset>3488</EndOffset></Span></Arg1>
    <Arg2><Span><Text>aynı ihlali üçüncü kez tekrarlayan iki teknenin ruhsatı iptal edildi</Text><BeginOffset>3497</BeginOffset><EndOffset>3565</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ayrıca aynı ihlali üçüncü kez tekrarlayan iki teknenin ruhsatı iptal edildi</Text><BeginOffset>3490</BeginOffset><EndOffset>3565</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Müdürlük, gelecek sezonun kurallarını görüşmek amacıyla nisan ayında balıkçılarla akademisyenleri bir araya getirecek</Text><BeginOffset>3567</BeginOffset><EndOffset>3684</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>amacıyla</Text><BeginOffset>3614</BeginOffset><EndOffset>3622</EndOffset></Span></Conn>
    <Arg1><Span><Text>nisan ayında balıkçılarla akademisyenleri bir araya getirecek</Text><BeginOffset>3623</BeginOffset><EndOffset>3684</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gelecek sezonun kurallarını görüşmek</Text><BeginOffset>3577</BeginOffset><EndOffset>3613</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Müdürlük, gelecek sezonun kurallarını görüşmek amacıyla nisan ayında balıkçılarla akademisyenleri bir araya getirecek</Text><BeginOffset>3567</BeginOffset><EndOffset>3684</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Toplantının ana gündem maddesi, tekne başına verilen av kotalarının düşürülmesi olacak</Text><BeginOffset>3686</BeginOffset><EndOffset>3772</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Toplantının ana gündem maddesi, tekne başına verilen av kotalarının düşürülmesi olacak</Text><BeginOffset>3686</BeginOffset><EndOffset>3772</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Denizlerde genel av yasağı 15 Nisan'da başlayacak</Text><BeginOffset>3774</BeginOffset><EndOffset>3823</EndOffset></Span></Arg2>
  </Relation>
</Document>
